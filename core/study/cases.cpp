#include "core/study/cases.h"

#include "core/base/error.h"
#include "core/study/audit.h"
#include "core/study/groupings.h"

#include <QHash>
#include <QStringList>
#include <QVariantList>
#include <QVariantMap>
#include <algorithm>
#include <set>

namespace gynseg {
namespace {

/// Most cases repeat a few names and grids, which are then decoded and held once.
template <typename Value>
class Repeats {
public:
    template <typename Decode>
    const Value& of(QByteArrayView bytes, Decode decode)
    {
        const auto found = m_known.constFind(bytes);
        return found != m_known.cend() ? *found
                                       : *m_known.insert(bytes.toByteArray(), decode(bytes));
    }

private:
    QHash<QByteArray, Value> m_known;
};

template <typename Value>
Value unpacked(QByteArrayView bytes)
{
    Value value;
    if (!unpack(bytes.toByteArray(), value))
        throw Error(Text::tr("stored data is damaged. Run 'gynseg verify' on the study."));
    return value;
}

} // namespace

std::vector<Case> casesBetween(Study& study, Id first, Id last, Standing worst)
{
    using Cursor = Database::Cursor;
    Database& database = study.database();
    std::vector<Case> cases;
    Repeats<QString> words;
    const auto word = [&](const Cursor& row, int column) {
        return words.of(row.bytes(column),
                        [](QByteArrayView bytes) { return QString::fromUtf8(bytes); });
    };
    database.scan(R"(
        SELECT c.id, c.name, c.modality, p.id, p.name, p.split, c.reference, t.version_id,
            EXISTS (SELECT 1 FROM reads r WHERE r.case_id = c.id AND )" +
                      std::string(hasDraftCondition) + R"(),
            c.burned_in_text, c.screen, c.standing, c.reason,
            t.version_id IN (SELECT version_id FROM assisted_versions)
        FROM cases c JOIN patients p ON p.id = c.patient_id
        LEFT JOIN ground_truths t ON t.case_id = c.id AND t.structure = 'tumour'
        WHERE c.id BETWEEN ? AND ? AND c.standing <= ? ORDER BY c.id)",
                  {first, last, static_cast<int>(worst)}, [&](const Cursor& row) {
                      cases.push_back({.id = row.number(0),
                                       .name = row.text(1),
                                       .modality = word(row, 2),
                                       .patientId = row.number(3),
                                       .patient = row.text(4),
                                       .split = splitNamed(word(row, 5)),
                                       .reference = word(row, 6),
                                       .groundTruth = row.number(7),
                                       .hasDraft = row.number(8) != 0,
                                       .burnedInText = static_cast<BurnedInText>(row.number(9)),
                                       .screen = word(row, 10),
                                       .standing = static_cast<Standing>(row.number(11)),
                                       .reason = word(row, 12),
                                       .assisted = row.number(13) != 0});
                  });
    if (cases.empty())
        return cases;

    const QVariantList range{cases.front().id, cases.back().id};
    const auto owner = [&](const Cursor& row) {
        const auto found = std::ranges::lower_bound(cases, row.number(0), {}, &Case::id);
        return found != cases.end() && found->id == row.number(0) ? &*found : nullptr;
    };
    Repeats<RigidTransform> transforms;
    database.scan(
        "SELECT case_id, name, is_main, b_value, geometry, checksum, source_checksum, transform "
        "FROM series WHERE case_id BETWEEN ? AND ? ORDER BY id",
        range, [&](const Cursor& row) {
            if (Case* entry = owner(row))
                entry->series.push_back({word(row, 1), row.number(2) != 0,
                                         optionalNumber(row.value(3)),
                                         unpacked<Geometry>(row.bytes(4)), row.text(5), row.text(6),
                                         transforms.of(row.bytes(7), unpacked<RigidTransform>)});
        });
    const std::vector<Grouping> groupings = listGroupings(study);
    database.scan("SELECT case_id, name, value FROM fields WHERE case_id BETWEEN ? AND ?", range,
                  [&](const Cursor& row) {
                      if (Case* entry = owner(row))
                          entry->fields[word(row, 1)] = word(row, 2);
                  });
    // Another process may have removed a case between these queries.
    std::erase_if(cases, [](const Case& entry) { return !entry.find(entry.reference); });
    for (const Grouping& grouping : groupings) {
        for (Case& entry : cases) {
            if (entry.fields.contains(grouping.field))
                entry.fields[grouping.name] = grouping.groupOf(entry.fields[grouping.field]);
        }
    }
    return cases;
}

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
    if (standing != Standing::Included)
        return Text::tr("excluded");
    if (groundTruth != 0)
        return hasDraft ? Text::tr("approved, edited") : Text::tr("approved");
    return hasDraft ? Text::tr("draft") : Text::tr("no mask");
}

std::vector<Case> listCases(Study& study, Standing worst)
{
    return casesBetween(study, 1, std::numeric_limits<Id>::max(), worst);
}

Case loadCase(Study& study, Id id)
{
    std::vector<Case> cases = casesBetween(study, id, id, Standing::Binned);
    if (cases.empty())
        throw Error(Text::tr("the case was removed from the study meanwhile. Choose another."));
    return std::move(cases.front());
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
        "INSERT INTO cases (id, uuid, patient_id, name, modality, source_key, reference, "
        "burned_in_text, screen) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {nextId(study, "cases"), newUuid(), entry.patientId, entry.name, entry.modality, sourceKey,
         entry.reference, static_cast<int>(entry.burnedInText), entry.screen});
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

namespace {

/// Those that can be made again, from what the case's images are now.
void dropPredictions(Study& study, Id caseId)
{
    study.database().run(
        "DELETE FROM predictions WHERE case_id = ? AND kind NOT IN ('out-of-fold', 'drawn-box')",
        {caseId});
}

} // namespace

void updateSeries(Study& study, Id caseId, const Series& series)
{
    dropPredictions(study, caseId);
    study.database().run(
        "UPDATE series SET checksum = ?, transform = ? WHERE case_id = ? AND name = ?",
        {series.checksum, pack(series.transform), caseId, series.name});
}

void demoteSeries(Study& study, Id caseId, const QString& name, const QString& newName)
{
    dropPredictions(study, caseId);
    study.database().run("UPDATE series SET name = ?, is_main = 0 WHERE case_id = ? AND name = ?",
                         {newName, caseId, name});
}

void setBurnedInText(Study& study, Id caseId, BurnedInText state)
{
    study.database().run("UPDATE cases SET burned_in_text = ? WHERE id = ?",
                         {static_cast<int>(state), caseId});
}

QString setField(Study& study, Id caseId, const QString& name, const QString& value)
{
    const QVariant before = study.database().value(
        "SELECT value FROM fields WHERE case_id = ? AND name = ?", {caseId, name});
    study.database().run("REPLACE INTO fields VALUES (?, ?, ?)", {caseId, name, value});
    return before.toString();
}

int setStanding(Study& study, const std::vector<Id>& caseIds, Standing standing,
                const QString& reason)
{
    if (standing == Standing::Excluded && reason.trimmed().isEmpty())
        throw Error(Text::tr("an exclusion needs a reason. Give one."));
    const std::array names{"included", "excluded", "binned"};
    QVariantMap before;
    study.write([&] {
        for (const Id id : caseIds) {
            // A case in the bin keeps its reason, and so comes back excluded.
            for (const auto& row : study.database().rows(
                     "SELECT name, standing, reason FROM cases WHERE id = ?", {id})) {
                const bool binned = row[1] == static_cast<int>(Standing::Binned);
                const QString kept =
                    binned || standing == Standing::Binned ? row[2].toString() : reason;
                const Standing next = binned && standing == Standing::Included && !kept.isEmpty()
                                          ? Standing::Excluded
                                          : standing;
                if (row[1] == static_cast<int>(next) && row[2] == kept)
                    continue;
                study.database().run("UPDATE cases SET standing = ?, reason = ? WHERE id = ?",
                                     {static_cast<int>(next), kept, id});
                before[row[0].toString()] = QJsonObject{{"before", names.at(row[1].toInt())},
                                                        {"after", names[static_cast<int>(next)]},
                                                        {"reason", kept}};
            }
        }
        if (!before.isEmpty())
            audit(study,
                  std::array{"include cases", "exclude cases",
                             "bin cases"}[static_cast<int>(standing)],
                  {{"cases", QJsonObject::fromVariantMap(before)}});
    });
    return static_cast<int>(before.size());
}

bool changeReference(Study& study, Id caseId, const QString& reference)
{
    return study.database()
        .value("UPDATE cases SET reference = ?2 WHERE id = ?1 AND NOT EXISTS "
               "(SELECT 1 FROM reads WHERE case_id = ?1 UNION ALL SELECT 1 FROM assignments WHERE "
               "case_id = ?1) RETURNING id",
               {caseId, reference})
        .isValid();
}

} // namespace gynseg
