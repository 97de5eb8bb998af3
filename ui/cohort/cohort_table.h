#pragma once

#include "core/study/cohort.h"

#include <QAbstractTableModel>
#include <QModelIndex>
#include <vector>

namespace gynseg {

/// The rows of a cohort that a view shows.
class CohortTable : public QAbstractTableModel {
public:
    void show(std::shared_ptr<const Cohort> cohort, std::vector<int> rows);
    /// Null before the first `show`.
    const std::shared_ptr<const Cohort>& cohort() const { return m_cohort; }
    const std::vector<int>& rows() const { return m_rows; }
    Id idAt(int row) const { return m_cohort->ids[m_rows[row]]; }
    /// By which a view sorts.
    QString keyOf(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Cohort> m_cohort;
    std::vector<int> m_rows;
};

} // namespace gynseg
