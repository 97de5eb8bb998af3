#include "ui/cohort/cohort_table.h"

#include "core/base/language.h"
#include "ui/common/widgets.h"

namespace gynseg {

void CohortTable::show(std::shared_ptr<const Cohort> cohort, std::vector<int> rows)
{
    // The same rows keep their selection and scroll position.
    const bool same = m_cohort && !rows.empty() && rows == m_rows && cohort->ids == m_cohort->ids &&
                      cohort->columns.size() == m_cohort->columns.size();
    if (!same)
        beginResetModel();
    m_cohort = std::move(cohort);
    m_rows = std::move(rows);
    if (same)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    else
        endResetModel();
}

QString CohortTable::keyOf(int column) const
{
    return (column >= Cohort::FirstField ? "field:" : "") + m_cohort->columns[column].name;
}

int CohortTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int CohortTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_cohort ? 0 : static_cast<int>(m_cohort->columns.size());
}

QVariant CohortTable::data(const QModelIndex& index, int role) const
{
    const auto valueIn = [&](int column) {
        return m_cohort->columns[column].at(m_rows[index.row()]);
    };
    if (role == Qt::ForegroundRole && valueIn(Cohort::Status) == statusNames().back())
        return colours::muted;
    if (role != Qt::DisplayRole)
        return {};
    return Cohort::isTerm(index.column()) ? term(valueIn(index.column())) : valueIn(index.column());
}

QVariant CohortTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    const QString& name = m_cohort->columns[section].name;
    return section < Cohort::FirstField ? term(name) : name;
}

} // namespace gynseg
