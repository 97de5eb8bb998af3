#include "ui/cohort/case_table.h"

#include "core/base/language.h"
#include "core/workflows/suggestions.h"
#include "ui/common/widgets.h"

#include <algorithm>

namespace gynseg {
namespace {

enum Column { Name, Set, Status, ColumnCount };

bool passes(const StudySnapshot& snapshot, const Case& entry, CaseTable::Filter filter)
{
    switch (filter) {
    case CaseTable::Filter::ToRead:
    case CaseTable::Filter::Uncertain:
        return snapshot.worklist.stateOf(entry) <= Worklist::State::Skipped;
    case CaseTable::Filter::Flagged:
        return !snapshot.worklist.flagsOn(entry.id).empty();
    case CaseTable::Filter::Approved:
        return entry.groundTruth != 0;
    case CaseTable::Filter::All:
        break;
    }
    return true;
}

bool mentions(const StudySnapshot& snapshot, const Case& entry, const QString& word)
{
    const auto has = [&](const QString& text) { return text.contains(word, Qt::CaseInsensitive); };
    return has(entry.name) || has(entry.patient) || has(term(splitName(entry.split))) ||
           std::ranges::any_of(entry.series, has, &Series::name) ||
           std::ranges::any_of(entry.fields, has) || has(entry.maskStatus()) ||
           has(snapshot.statusOf(entry));
}

QString tipOf(const StudySnapshot& snapshot, const Case& entry)
{
    QStringList lines{CaseTable::tr("Patient: %1").arg(entry.patient),
                      entry.mainSequences().join(", ")};
    for (const Mark& flag : snapshot.worklist.flagsOn(entry.id))
        lines << CaseTable::tr("Flagged by %1: %2").arg(flag.reader, flag.note);
    for (const QString& name : snapshot.shownFields) {
        if (entry.fields.contains(name))
            lines << name + ": " + entry.fields[name].left(80);
    }
    return Qt::convertFromPlainText(lines.join('\n'));
}

} // namespace

void CaseTable::show(std::shared_ptr<const StudySnapshot> snapshot, const QString& search,
                     Filter filter)
{
    const QStringList words = search.split(' ', Qt::SkipEmptyParts);
    std::vector<const Case*> rows;
    for (const Case& entry : snapshot->cases) {
        if (passes(*snapshot, entry, filter) &&
            std::ranges::all_of(
                words, [&](const QString& word) { return mentions(*snapshot, entry, word); }))
            rows.push_back(&entry);
    }
    if (filter == Filter::Uncertain)
        sortByDisagreement(rows, snapshot->suggestions);
    // The same rows keep their selection and scroll position.
    const bool same = !rows.empty() && std::ranges::equal(rows, m_rows, {}, &Case::id, &Case::id);
    if (!same)
        beginResetModel();
    m_snapshot = std::move(snapshot);
    m_rows = std::move(rows);
    if (same)
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    else
        endResetModel();
}

int CaseTable::rowOf(Id caseId) const
{
    const auto found = std::ranges::find(m_rows, caseId, &Case::id);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

int CaseTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int CaseTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant CaseTable::data(const QModelIndex& index, int role) const
{
    const Case& entry = caseAt(index.row());
    if (role == Qt::ToolTipRole)
        return tipOf(*m_snapshot, entry);
    if (role == Qt::ForegroundRole && index.column() != Name)
        return index.column() == Status && entry.hasDraft ? colours::prediction : colours::muted;
    if (role != Qt::DisplayRole)
        return {};
    return index.column() == Name  ? entry.name
           : index.column() == Set ? term(splitName(entry.split))
                                   : m_snapshot->statusOf(entry);
}

QVariant CaseTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Case"), tr("Set"), tr("Mask")}.value(section);
}

} // namespace gynseg
