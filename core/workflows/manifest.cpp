#include "core/workflows/manifest.h"

#include "core/formats/file_kinds.h"
#include "core/formats/table.h"
#include "core/workflows/clinical_columns.h"

#include <QDir>
#include <QRegularExpression>

namespace gynseg {
namespace {

enum class Column { Case, Patient, RecordNumber, Split, Mask, Sequence, Identifier, Field, Unused };

Column namedColumn(const QString& heading)
{
    static const QRegularExpression caseName("^case(id|name)?$");
    static const QRegularExpression recordNumber("^(patientid|mrn|(medical)?record(number|no))$");
    const QString key = headingKey(heading);
    if (key.contains(caseName))
        return Column::Case;
    if (key == "patient")
        return Column::Patient;
    if (key.contains(recordNumber))
        return Column::RecordNumber;
    if (key == "split")
        return Column::Split;
    if (key == "mask")
        return Column::Mask;
    return heading.isEmpty() ? Column::Unused : Column::Field;
}

QString pathOf(const QString& cell, const QDir& folder)
{
    return QDir::cleanPath(folder.filePath(QString(cell).replace('\\', '/')));
}

/// An image file's name, or the path of a DICOM file or folder.
bool namesImages(const QString& cell, const QDir& folder)
{
    const bool path = cell.contains('/') || cell.contains('\\');
    return isImageFile(cell) || cell.endsWith(".dcm", Qt::CaseInsensitive) ||
           (path && std::ranges::any_of(cell, [](QChar c) { return c.isLetterOrNumber(); }) &&
            QFile::exists(pathOf(cell, folder)));
}

std::vector<Column> columnsOf(Table& table, const QDir& folder, QStringList& notes)
{
    requireUsableTable(table);
    std::vector<Column> columns;
    for (qsizetype i = 0; i < table.header.size(); ++i) {
        Column column = namedColumn(table.header[i]);
        if (column <= Column::Mask && std::ranges::contains(columns, column))
            column = Column::Identifier; // a second kind of record number, say
        if (column == Column::Field) {
            const auto isPath = [&](const Table::Row& row) {
                return namesImages(row.cells[i], folder);
            };
            if (std::ranges::any_of(table.rows, isPath))
                column = Column::Sequence;
            else if (standardiseColumn(table, i, notes))
                column = Column::Identifier;
        }
        columns.push_back(column);
    }
    if (!std::ranges::contains(columns, Column::Sequence))
        throw Error(Text::tr("no column holds paths of image files. Add one for each sequence."));
    return columns;
}

Table readManifest(const QString& path)
{
    return readTable(path, [](const QStringList& cells) {
        return std::ranges::contains(cells, Column::Case, namedColumn);
    });
}

Split splitOf(const QString& cell)
{
    static const QMap<QString, Split> spellings{
        {"", Split::None},          {"train", Split::Train},      {"training", Split::Train},
        {"val", Split::Validation}, {"valid", Split::Validation}, {"validation", Split::Validation},
        {"test", Split::Test},      {"testing", Split::Test}};
    if (!spellings.contains(headingKey(cell)))
        throw Error(Text::tr("its split is '%1'. Write train, validation or test.").arg(cell));
    return spellings[headingKey(cell)];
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
        switch (cell.isEmpty() ? Column::Unused : columns[i]) {
        case Column::Case:
            planned.name = cell;
            break;
        case Column::Patient:
            planned.patient = cell;
            break;
        case Column::RecordNumber:
            planned.patientSource = cell;
            planned.patientIdentifiers["PatientID"] = cell;
            break;
        case Column::Split:
            planned.split = splitOf(cell);
            break;
        case Column::Mask:
            planned.maskPath = pathOf(cell, folder);
            break;
        case Column::Sequence:
            planned.series.push_back({.path = pathOf(cell, folder), .name = table.header[i]});
            break;
        case Column::Identifier:
            planned.caseIdentifiers["column " + table.header[i]] = cell;
            break;
        case Column::Field:
            planned.fields[table.header[i]] = cell;
            break;
        case Column::Unused:
            break;
        }
    }
    completeNamedCase(planned);
    return planned;
}

} // namespace

void completeNamedCase(PlannedCase& planned)
{
    if (planned.name.isEmpty())
        throw Error(Text::tr("it has no case name. Fill in the 'case' column."));
    if (std::ranges::any_of(planned.name + planned.patient, [](QChar c) {
            return c.category() == QChar::Other_Control && !c.isSpace();
        }))
        throw Error(Text::tr("its case or patient has a control character. Type the name again."));
    if (planned.series.empty())
        throw Error(Text::tr("it names no image. Fill in a path, or remove the row."));

    planned.caseSource = "manifest " + planned.name;
    if (planned.patientSource.isEmpty())
        planned.patientSource = planned.patient;
    // The papers' sequences get one spelling, since models ask for them by name.
    for (PlannedSeries& series : planned.series) {
        series.role = roleNamed(series.name).value_or(Role::Other);
        if (series.role != Role::Other)
            series.name = roleName(series.role);
    }
    const auto t2 = std::ranges::find(planned.series, Role::T2, &PlannedSeries::role);
    const PlannedSeries& reference = t2 == planned.series.end() ? planned.series.front() : *t2;
    planned.reference = reference.name;
    planned.modality =
        reference.role == Role::Ultrasound || !isVolumeFile(reference.path) ? "US" : "MR";
    for (const PlannedSeries& series : planned.series)
        planned.caseIdentifiers["path of " + series.name] = series.path;
}

bool isManifest(const QString& path)
{
    try {
        return !readManifest(path).header.isEmpty();
    } catch (const Error&) { // planManifest says what is wrong with it
        return true;
    }
}

void planManifest(const QString& path, ImportPlan& plan)
{
    Table table = readManifest(path);
    if (table.header.isEmpty())
        throw Error(Text::tr("it has no header with a 'case' column. A manifest needs one; "
                             "clinical fields come in as a table."));
    const QDir folder = QFileInfo(path).absoluteDir();
    QStringList notes;
    const std::vector<Column> columns = columnsOf(table, folder, notes);
    for (const QString& note : notes)
        plan.notes.push_back({path, note});
    for (const Table::Row& row : table.rows) {
        const QString origin = path + ':' + QString::number(row.line);
        try {
            plan.cases.push_back(caseOf(table, columns, row, folder));
            plan.cases.back().origin = origin;
        } catch (const Error& error) {
            plan.skipped.push_back({origin, messageOf(error)});
        }
    }
}

} // namespace gynseg
