#pragma once

#include "ui/common/study_session.h"

#include <QAbstractTableModel>
#include <QModelIndex>

namespace gynseg {

/// The cases of a snapshot that match a search.
class CaseTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Filter { All, ToRead, Flagged, Approved, Uncertain };

    using QAbstractTableModel::QAbstractTableModel;

    /// Every word of `search` has to occur in a case's name, patient, set, status, sequences or
    /// fields.
    void show(std::shared_ptr<const StudySnapshot> snapshot, const QString& search, Filter filter);
    /// In the order of their ids or, for Uncertain, of the folds' disagreement.
    const std::vector<const Case*>& rows() const { return m_rows; }
    const Case& caseAt(int row) const { return *m_rows.at(row); }
    /// -1 if the case is not shown.
    int rowOf(Id caseId) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const StudySnapshot> m_snapshot;
    std::vector<const Case*> m_rows;
};

} // namespace gynseg
