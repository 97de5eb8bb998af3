#include "core/workflows/manifest.h"

#include "core/formats/file_kinds.h"
#include "core/formats/table.h"

#include <QDir>
#include <QRegularExpression>
#include <set>

namespace gynseg {
namespace {

enum class Column { Case, Patient, Split, Mask, Sequence, Identifier, Field, Unused };

Column namedColumn(const QString& heading)
{
    static const QRegularExpression caseName("^case(id|name)?$");
    static const QRegularExpression patient("^patient(id)?$");
    static const QRegularExpression identifier(
        "^((patient|full|first|last|family|given|sur)?s?name|mrn|(medical)?record(number|no)|"
        "accession(number|no)?|dob|birth(date|day)|address|(tele)?phone(number)?|email)$|^date|(?<!"
        "candi|up)date$");
    const QString key = headingKey(heading);
    if (key.contains(caseName))
        return Column::Case;
    if (key.contains(patient))
        return Column::Patient;
    if (key == "split")
        return Column::Split;
    if (key == "mask")
        return Column::Mask;
    if (key.contains(identifier))
        return Column::Identifier;
    return heading.isEmpty() ? Column::Unused : Column::Field;
}

std::vector<Column> columnsOf(const Table& table)
{
    std::vector<Column> columns;
    std::set<QString> headings;
    for (qsizetype i = 0; i < table.header.size(); ++i) {
        Column column = namedColumn(table.header[i]);
        const bool single = column <= Column::Mask;
        if (column != Column::Unused && (!headings.insert(table.header[i].toCaseFolded()).second ||
                                         (single && std::ranges::count(columns, column) > 0)))
            throw Error(Text::tr("it has the column '%1' twice. Rename or remove one.")
                            .arg(table.header[i]));
        const auto namesImage = [&](const Table::Row& row) { return isImageFile(row.cells[i]); };
        if (column == Column::Field && std::ranges::any_of(table.rows, namesImage))
            column = Column::Sequence;
        columns.push_back(column);
    }
    if (std::ranges::count(columns, Column::Sequence) == 0)
        throw Error(Text::tr("no column holds paths of image files. Add one for each sequence."));
    return columns;
}

Split splitOf(const QString& cell)
{
    static const QMap<QString, Split> spellings{
        {"", Split::None},          {"train", Split::Train},      {"training", Split::Train},
        {"val", Split::Validation}, {"valid", Split::Validation}, {"validation", Split::Validation},
        {"test", Split::Test},      {"testing", Split::Test}};
    if (!spellings.contains(cell.toLower()))
        throw Error(Text::tr("its split is '%1'. Write train, validation or test.").arg(cell));
    return spellings[cell.toLower()];
}

/// The papers' sequences keep their names in any letter case, since recipes ask for them by name.
PlannedSeries seriesOf(const QString& heading, const QString& path)
{
    PlannedSeries series{.path = path, .name = heading, .isMain = true};
    for (const Role role : {Role::T2, Role::Dwi, Role::Adc, Role::T1Contrast, Role::Ultrasound}) {
        if (heading.compare(roleName(role), Qt::CaseInsensitive) == 0) {
            series.role = role;
            series.name = roleName(role);
        }
    }
    return series;
}

PlannedCase caseOf(const Table& table, const std::vector<Column>& columns, const Table::Row& row,
                   const QDir& folder)
{
    if (row.cells.size() > table.header.size())
        throw Error(
            Text::tr("it has more cells than the header. Quote cells that hold the separator."));
    PlannedCase planned;
    for (qsizetype i = 0; i < table.header.size(); ++i) {
        const QString& cell = row.cells[i];
        const auto path = [&] {
            return QDir::cleanPath(folder.filePath(QString(cell).replace('\\', '/')));
        };
        switch (cell.isEmpty() ? Column::Unused : columns[i]) {
        case Column::Case:
            planned.name = cell;
            break;
        case Column::Patient:
            planned.patient = cell;
            break;
        case Column::Split:
            planned.split = splitOf(cell);
            break;
        case Column::Mask:
            planned.maskPath = path();
            break;
        case Column::Sequence:
            planned.series.push_back(seriesOf(table.header[i], path()));
            break;
        case Column::Identifier:
            planned.caseIdentifiers[table.header[i]] = cell;
            break;
        case Column::Field:
            planned.fields[table.header[i]] = cell;
            break;
        case Column::Unused:
            break;
        }
    }
    if (planned.name.isEmpty())
        throw Error(Text::tr("it has no case name. Fill in the 'case' column."));
    if (planned.series.empty())
        throw Error(Text::tr("it names no image. Fill in a path, or remove the row."));

    if (planned.patient.isEmpty())
        planned.patient = planned.name;
    planned.caseSource = "manifest " + planned.name;
    planned.patientSource = planned.patient;
    const auto t2 = std::ranges::find(planned.series, Role::T2, &PlannedSeries::role);
    const PlannedSeries& reference = t2 == planned.series.end() ? planned.series.front() : *t2;
    planned.reference = reference.name;
    planned.modality =
        reference.role == Role::Ultrasound || !isVolumeFile(reference.path) ? "US" : "MR";
    for (const PlannedSeries& series : planned.series)
        planned.caseIdentifiers["path of " + series.name] = series.path;
    return planned;
}

} // namespace

void planManifest(const QString& path, ImportPlan& plan)
{
    Table table;
    std::vector<Column> columns;
    try {
        table = readTable(path, [](const QStringList& cells) {
            return std::ranges::count(cells, Column::Case, namedColumn) > 0;
        });
        if (table.header.isEmpty())
            throw Error(Text::tr("it has no header with a 'case' column. A manifest needs one."));
        columns = columnsOf(table);
    } catch (const Error& error) {
        plan.skipped.push_back({path, messageOf(error)});
        return;
    }
    for (const Table::Row& row : table.rows) {
        const QString origin = path + ':' + QString::number(row.line);
        try {
            plan.cases.push_back(caseOf(table, columns, row, QFileInfo(path).absoluteDir()));
            plan.cases.back().origin = origin;
        } catch (const Error& error) {
            plan.skipped.push_back({origin, messageOf(error)});
        }
    }
}

} // namespace gynseg
