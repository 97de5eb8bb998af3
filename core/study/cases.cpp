#include "core/study/cases.h"

#include "core/base/error.h"

#include <algorithm>
#include <set>

namespace gynseg {
namespace {

std::vector<Case> casesBetween(Study& study, Id first, Id last)
{
    Database& database = study.database();
    std::vector<Case> cases;
    for (const auto& row : database.rows(R"(
            SELECT c.id, c.name, c.modality, p.id, p.name, p.split, c.reference, t.version_id,
                EXISTS (SELECT 1 FROM reads r JOIN gestures g ON g.read_id = r.id
                        WHERE r.case_id = c.id AND g.id >
                            (SELECT ifnull(max(last_gesture_id), 0) FROM versions WHERE read_id = r.id)),
                c.burned_in_text, c.screen
            FROM cases c JOIN patients p ON p.id = c.patient_id
            LEFT JOIN ground_truths t ON t.case_id = c.id AND t.structure = 'tumour'
            WHERE c.id BETWEEN ? AND ? ORDER BY c.id)",
                                         {first, last})) {
        cases.push_back({.id = row[0].toLongLong(),
                         .name = row[1].toString(),
                         .modality = row[2].toString(),
                         .patientId = row[3].toLongLong(),
                         .patient = row[4].toString(),
                         .split = splitNamed(row[5].toString()),
                         .reference = row[6].toString(),
                         .groundTruth = row[7].toLongLong(),
                         .hasDraft = row[8].toBool(),
                         .burnedInText = static_cast<BurnedInText>(row[9].toInt()),
                         .screen = row[10].toString()});
    }
    if (cases.empty())
        return cases;

    // Another process may add cases between these queries; those lie beyond the range.
    const QVariantList range{cases.front().id, cases.back().id};
    const auto owner = [&](const Database::Row& row) -> Case& {
        return *std::ranges::lower_bound(cases, row[0].toLongLong(), {}, &Case::id);
    };
    for (const auto& row : database.rows("SELECT case_id, name, is_main, b_value, checksum, "
                                         "geometry, transform, source_checksum "
                                         "FROM series WHERE case_id BETWEEN ? AND ? ORDER BY id",
                                         range)) {
        Series series{.name = row[1].toString(),
                      .isMain = row[2].toBool(),
                      .checksum = row[4].toString(),
                      .sourceChecksum = row[7].toString()};
        if (row[3].isValid())
            series.bValue = row[3].toDouble();
        if (!unpack(row[5].toByteArray(), series.geometry) ||
            !unpack(row[6].toByteArray(), series.transform))
            throw Error(Text::tr("stored data is damaged. Run 'gynseg verify' on the study."));
        owner(row).series.push_back(std::move(series));
    }
    for (const auto& row : database.rows(
             "SELECT case_id, name, value FROM fields WHERE case_id BETWEEN ? AND ?", range))
        owner(row).fields[row[1].toString()] = row[2].toString();
    return cases;
}

} // namespace

const Series* Case::find(const QString& sequence) const
{
    const auto found = std::ranges::find(series, sequence, &Series::name);
    return found == series.end() ? nullptr : &*found;
}

QStringList Case::mainSequences() const
{
    QStringList names;
    for (const Series& one : series) {
        if (one.isMain)
            names << one.name;
    }
    // One order, however the series came in.
    const QStringList usual{"T2", "DWI", "ADC"};
    if (std::ranges::all_of(names, [&](const QString& one) { return usual.contains(one); }))
        std::ranges::sort(names, {}, [&](const QString& one) { return usual.indexOf(one); });
    return names;
}

QString Case::maskStatus() const
{
    if (groundTruth != 0)
        return hasDraft ? Text::tr("approved, edited") : Text::tr("approved");
    return hasDraft ? Text::tr("draft") : Text::tr("no mask");
}

std::vector<Case> listCases(Study& study)
{
    return casesBetween(study, 1, std::numeric_limits<Id>::max());
}

Case loadCase(Study& study, Id id)
{
    return casesBetween(study, id, id).at(0);
}

Case caseNamed(Study& study, const QString& name)
{
    const Id id = findCase(study, {}, name);
    if (id == 0)
        throw Error(Text::tr("the study has no case '%1'. 'gynseg cases' lists them.").arg(name));
    return loadCase(study, id);
}

Id findCase(Study& study, const QString& sourceKey, const QString& name)
{
    return study.database()
        .value("SELECT id FROM cases WHERE source_key = ? OR name = ?", {sourceKey, name})
        .toLongLong();
}

CaseKeys keysOf(Study& study, Id caseId)
{
    const Database::Row row = study.database()
                                  .rows("SELECT c.uuid, c.source_key, p.source_key FROM cases c "
                                        "JOIN patients p ON p.id = c.patient_id WHERE c.id = ?",
                                        {caseId})
                                  .at(0);
    return {row[0].toString(), row[1].toString(), row[2].toString()};
}

QStringList fieldNamesOf(const std::vector<Case>& cases)
{
    std::set<QString> names;
    for (const Case& entry : cases)
        names.insert(entry.fields.keyBegin(), entry.fields.keyEnd());
    return {names.begin(), names.end()};
}

bool imageInUse(Study& study, const QString& checksum)
{
    return study.database().value("SELECT 1 FROM series WHERE checksum = ?", {checksum}).isValid();
}

Id addCase(Study& study, Case entry, const QString& sourceKey)
{
    for (int number = 1; entry.name.isEmpty(); ++number) {
        const QString name = entry.patient + '-' + entry.modality + QString::number(number);
        if (findCase(study, {}, name) == 0)
            entry.name = name;
    }
    const Id id = study.database().insert(
        "INSERT INTO cases (uuid, patient_id, name, modality, source_key, reference, "
        "burned_in_text, screen) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        {newUuid(), entry.patientId, entry.name, entry.modality, sourceKey, entry.reference,
         static_cast<int>(entry.burnedInText), entry.screen});
    for (const Series& series : entry.series)
        addSeries(study, id, series);
    for (const auto& [name, value] : entry.fields.asKeyValueRange())
        setField(study, id, name, value);
    return id;
}

void addSeries(Study& study, Id caseId, const Series& series)
{
    study.database().run("INSERT INTO series (uuid, case_id, name, is_main, b_value, geometry, "
                         "transform, checksum, source_checksum) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                         {newUuid(), caseId, series.name, series.isMain, orNull(series.bValue),
                          pack(series.geometry), pack(series.transform), series.checksum,
                          series.sourceChecksum});
}

void updateSeries(Study& study, Id caseId, const Series& series)
{
    study.database().run(
        "UPDATE series SET checksum = ?, transform = ? WHERE case_id = ? AND name = ?",
        {series.checksum, pack(series.transform), caseId, series.name});
}

void demoteSeries(Study& study, Id caseId, const QString& name, const QString& newName)
{
    study.database().run("UPDATE series SET name = ?, is_main = 0 WHERE case_id = ? AND name = ?",
                         {newName, caseId, name});
}

void setBurnedInText(Study& study, Id caseId, BurnedInText state)
{
    study.database().run("UPDATE cases SET burned_in_text = ? WHERE id = ?",
                         {static_cast<int>(state), caseId});
}

void setField(Study& study, Id caseId, const QString& name, const QString& value)
{
    study.database().run("REPLACE INTO fields VALUES (?, ?, ?)", {caseId, name, value});
}

bool changeReference(Study& study, Id caseId, const QString& reference)
{
    return study.database()
        .value("UPDATE cases SET reference = ?2 WHERE id = ?1 AND NOT EXISTS "
               "(SELECT 1 FROM reads WHERE case_id = ?1) RETURNING id",
               {caseId, reference})
        .isValid();
}

} // namespace gynseg
