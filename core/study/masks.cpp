#include "core/study/masks.h"

#include "core/base/error.h"
#include "core/study/assignments.h"
#include "core/study/assistance.h"
#include "core/study/audit.h"

#include <QJsonArray>
#include <QJsonValue>
#include <QVariantList>
#include <algorithm>

namespace gynseg {
namespace {

/// What names a row of `reads`: case, kind of author, author, structure and round.
QVariantList keyOf(Id caseId, const Author& author, const QString& structure, int round)
{
    const std::array kinds{"reader", "model", "import"};
    return {caseId, kinds[static_cast<int>(author.kind)], author.name, structure, round};
}

QVariantList keyOf(Study& study, const Read& read)
{
    return keyOf(read.entry.id, {Author::Kind::Reader, read.reader}, read.structure,
                 read.round != 0 ? read.round : currentRound(study, read.entry.id, read.reader));
}

struct ReadRow {
    Id id = 0;
    Id startVersion = 0;
};

ReadRow findRead(Database& database, const QVariantList& key)
{
    const auto rows =
        database.rows("SELECT id, start_version_id FROM reads WHERE case_id = ? AND "
                      "author_kind = ? AND author = ? AND structure = ? AND round = ?",
                      key);
    return rows.empty() ? ReadRow{} : ReadRow{rows[0][0].toLongLong(), rows[0][1].toLongLong()};
}

ReadRow ensureRead(Database& database, const QVariantList& key, Id startVersion)
{
    if (const ReadRow read = findRead(database, key); read.id != 0)
        return read;
    return {database.insert("INSERT INTO reads (case_id, author_kind, author, structure, round, "
                            "uuid, start_version_id) VALUES (?, ?, ?, ?, ?, ?, ?)",
                            key + QVariantList{newUuid(), orNull(startVersion)}),
            startVersion};
}

QString framesText(const std::set<int>& frames)
{
    QJsonArray list;
    for (const int frame : frames)
        list.append(frame);
    return toJsonText(list);
}

std::set<int> framesIn(const QVariant& text)
{
    std::set<int> frames;
    for (const QJsonValue frame : QJsonValue::fromJson(text.toByteArray()).toArray())
        frames.insert(frame.toInt());
    return frames;
}

Id insertVersion(Database& database, const ReadRow& read, const MaskState& state)
{
    const auto voxels = static_cast<qint64>(voxelsIn(state.fromEmpty.added));
    const Id id = database.insert(
        R"(
        INSERT INTO versions (uuid, read_id, parent_id, last_gesture_id, voxels, created, mask,
                              empty_frames)
        VALUES (?1, ?2, ifnull((SELECT max(id) FROM versions WHERE read_id = ?2), ?3),
                (SELECT ifnull(max(id), 0) FROM gestures WHERE read_id = ?2), ?4, ?5, ?6, ?7))",
        {newUuid(), read.id, orNull(read.startVersion), voxels, timestamp(),
         state.fromEmpty.encode(), framesText(state.emptyFrames)});
    noteAssistance(database, id);
    return id;
}

/// Of the reads of one case or, with 0, of all.
QStringList textsOfReads(Study& study, const std::string& select, Id caseId,
                         const std::string& rest = {})
{
    QStringList texts;
    for (const auto& row : study.database().rows(
             select + (caseId == 0 ? " AND case_id > ? " : " AND case_id = ? ") + rest, {caseId}))
        texts << row[0].toString();
    return texts;
}

std::map<Id, Id> versionsOf(Study& study, const Author& author, const std::string& pick)
{
    std::map<Id, Id> versions;
    for (const auto& row :
         study.database().rows("SELECT r.case_id, " + pick +
                                   "(v.id) FROM reads r JOIN versions v ON v.read_id = r.id "
                                   "WHERE r.author_kind = ? AND r.author = ? AND r.structure = ? "
                                   "AND r.round >= ? GROUP BY r.case_id",
                               keyOf(0, author, tumourStructure, 1).mid(1)))
        versions[row[0].toLongLong()] = row[1].toLongLong();
    return versions;
}

/// What a read starts from, and what counts as approved in it.
std::pair<Id, Id> startAndApproval(Study& study, Drawing& drawing)
{
    const Read& read = drawing.read;
    const Id truth = groundTruthOf(study, read.entry.id, read.structure);
    const std::vector<Assignment> open = openAssignmentsOf(study, read.entry.id);
    const auto versionOf = [&](const Assignment& one) {
        return versionsOfRound(study, one.caseId, one.reader, one.round)[read.structure];
    };
    drawing.blinded = std::ranges::any_of(
        open, [&](const Assignment& one) { return one.reader == read.reader && one.blinded; });
    const auto own = std::ranges::find_if(open, [&](const Assignment& one) {
        return one.reader == read.reader && one.round == read.round;
    });
    if (own == open.end())
        return drawing.blinded ? std::pair<Id, Id>() : std::pair(truth, truth);
    return {own->confirms ? versionOf(open.front()) : drawing.blinded ? 0 : truth, versionOf(*own)};
}

} // namespace

Drawing loadDrawing(Study& study, const Case& entry, const QString& reader,
                    const QString& structure, int round)
{
    Database& database = study.database();
    Drawing drawing{
        {entry, reader, structure, 0, round != 0 ? round : currentRound(study, entry.id, reader)}};
    const ReadRow read = findRead(database, keyOf(study, drawing.read));
    const auto [start, approved] = startAndApproval(study, drawing);
    drawing.begun = read.id != 0;
    drawing.read.startVersion = drawing.begun ? read.startVersion : start;
    drawing.history = MaskHistory(entry.grid(), loadState(study, drawing.read.startVersion));
    if (approved != 0)
        drawing.truth = loadState(study, approved);
    for (const auto& row : database.rows(R"(
            SELECT kind, name, delta, toggled_frames,
                id > (SELECT ifnull(max(last_gesture_id), 0) FROM versions WHERE read_id = ?1)
            FROM gestures WHERE read_id = ?1 ORDER BY id)",
                                         {read.id})) {
        drawing.history.apply({static_cast<Gesture::Kind>(row[0].toInt()), row[1].toString(),
                               MaskDelta::decode(row[2].toByteArray()), framesIn(row[3])});
        drawing.hasDraft = row[4].toBool();
    }
    drawing.history.state(); // so that the window's thread finds it ready
    return drawing;
}

void appendGestures(Study& study, const Read& read, const std::vector<Gesture>& gestures)
{
    Database& database = study.database();
    study.write([&] {
        const Case& entry = read.entry;
        const Geometry grid = loadCase(study, entry.id).grid();
        const Id id = ensureRead(database, keyOf(study, read), read.startVersion).id;
        for (const Gesture& drawn : gestures) {
            const Gesture gesture = drawn.moved(entry.grid(), grid);
            database.run("INSERT INTO gestures (read_id, kind, name, delta, toggled_frames, "
                         "created, source_id, assisted) "
                         "VALUES (?, ?, ?, ?, ?, ?, (SELECT id FROM versions WHERE id = ?), ?)",
                         {id, static_cast<int>(gesture.kind), gesture.name, gesture.delta.encode(),
                          framesText(gesture.toggledFrames), timestamp(), gesture.source,
                          gesture.assisted});
        }
    });
}

Id addVersion(Study& study, const Drawing& drawing)
{
    Database& database = study.database();
    return insertVersion(
        database, ensureRead(database, keyOf(study, drawing.read), drawing.read.startVersion),
        drawing.history.state());
}

Id addVersion(Study& study, Id caseId, const Author& author, const MaskState& state,
              const QString& structure, int round)
{
    Database& database = study.database();
    return insertVersion(database, ensureRead(database, keyOf(caseId, author, structure, round), 0),
                         state);
}

void inheritAssistance(Study& study, Id version, Id source)
{
    study.database().run("INSERT OR IGNORE INTO assisted_versions SELECT ?, prediction_id FROM "
                         "assisted_versions WHERE version_id = ?",
                         {version, source});
}

std::map<QString, Id> versionsOfRound(Study& study, Id caseId, const QString& reader, int round)
{
    std::map<QString, Id> versions;
    for (const auto& row : study.database().rows(
             "SELECT r.structure, max(v.id) FROM reads r JOIN versions v ON v.read_id = r.id WHERE "
             "r.case_id = ? AND r.author_kind = 'reader' AND r.author = ? AND r.round = ? GROUP BY "
             "r.structure",
             {caseId, reader, round}))
        versions[row[0].toString()] = row[1].toLongLong();
    return versions;
}

void setGroundTruth(Study& study, const Case& entry, Id version)
{
    Database& database = study.database();
    const QString structure =
        database
            .value(
                "SELECT structure FROM reads r JOIN versions v ON v.read_id = r.id WHERE v.id = ?",
                {version})
            .toString();
    const Id before = groundTruthOf(study, entry.id, structure);
    database.run("REPLACE INTO ground_truths (case_id, structure, version_id) VALUES (?, ?, ?)",
                 {entry.id, structure, version});
    audit(study, "set ground truth",
          {{"case", entry.name}, {"structure", structure}, {"before", before}, {"after", version}});
}

Id groundTruthOf(Study& study, Id caseId, const QString& structure)
{
    return study.database()
        .value("SELECT version_id FROM ground_truths WHERE case_id = ? AND structure = ?",
               {caseId, structure})
        .toLongLong();
}

bool hasVersion(Study& study, Id caseId, const MaskDelta& fromEmpty)
{
    const auto stored =
        study.database().rows("SELECT v.mask FROM reads r JOIN versions v ON v.read_id = r.id "
                              "WHERE r.case_id = ? AND r.structure = ?",
                              {caseId, tumourStructure});
    return std::ranges::any_of(stored, [&](const Database::Row& row) {
        return MaskDelta::decode(row[0].toByteArray()) == fromEmpty;
    });
}

MaskState loadState(Study& study, Id version)
{
    if (version == 0)
        return {};
    const auto rows =
        study.database().rows("SELECT mask, empty_frames FROM versions WHERE id = ?", {version});
    if (rows.empty())
        throw Error(Text::tr("mask version %1 is gone. Open the case again.").arg(version));
    return {MaskDelta::decode(rows[0][0].toByteArray()), framesIn(rows[0][1])};
}

Mask loadVersion(Study& study, const Case& entry, Id version)
{
    return loadState(study, version).maskOn(entry.grid());
}

std::map<Id, Id> latestVersions(Study& study, const Author& author)
{
    return versionsOf(study, author, "max");
}

std::map<Id, Id> firstVersions(Study& study, const Author& author)
{
    return versionsOf(study, author, "min");
}

std::set<Id> casesBegunFromTruth(Study& study, const QString& reader)
{
    std::set<Id> cases;
    for (const auto& row :
         study.database().rows("SELECT case_id FROM reads WHERE author_kind = 'reader' AND author "
                               "= ? AND structure = ? AND start_version_id IS NOT NULL",
                               {reader, tumourStructure}))
        cases.insert(row[0].toLongLong());
    return cases;
}

std::set<Id> casesWithEmptyTruth(Study& study)
{
    std::set<Id> cases;
    for (const auto& row :
         study.database().rows("SELECT case_id FROM ground_truths t JOIN versions v ON v.id = "
                               "t.version_id WHERE structure = 'tumour' AND voxels = 0"))
        cases.insert(row[0].toLongLong());
    return cases;
}

QStringList readersOf(Study& study, Id caseId)
{
    return textsOfReads(study, "SELECT DISTINCT author FROM reads WHERE author_kind = 'reader'",
                        caseId);
}

QStringList structuresOf(Study& study, Id caseId)
{
    return QStringList{tumourStructure} +
           textsOfReads(study, "SELECT structure FROM reads WHERE structure != 'tumour'", caseId,
                        "GROUP BY structure ORDER BY min(id)");
}

void setStructureName(Study& study, const QString& structure, const QString& name)
{
    for (const std::string table : {"reads", "ground_truths"})
        study.database().run("UPDATE " + table + " SET structure = ? WHERE structure = ?",
                             {name, structure});
    audit(study, "rename structure", {{"before", structure}, {"after", name}});
}

std::vector<VersionInfo> listVersions(Study& study, Id caseId)
{
    std::vector<VersionInfo> versions;
    for (const auto& row : study.database().rows(R"(
            SELECT v.id, v.parent_id, r.author_kind, coalesce(m.binned_name, m.name, r.author), v.created, v.voxels,
                r.structure, EXISTS (SELECT 1 FROM ground_truths WHERE version_id = v.id),
            r.round, a.version_id IS NOT NULL, a.prediction_id
            FROM reads r JOIN versions v ON v.read_id = r.id LEFT JOIN models m ON m.uuid = r.author
        LEFT JOIN assisted_versions a ON a.version_id = v.id
            WHERE r.case_id = ? ORDER BY v.id)",
                                                 {caseId})) {
        versions.push_back({row[0].toLongLong(), row[1].toLongLong(), row[2].toString(),
                            row[3].toString(), row[4].toString(), row[5].toLongLong(),
                            row[6].toString(), row[7].toBool(), row[8].toInt(), row[9].toBool(),
                            row[10].toLongLong()});
    }
    return versions;
}

std::vector<VersionInfo> versionsVisibleTo(Study& study, Id caseId, const QString& reader)
{
    std::vector<VersionInfo> versions = listVersions(study, caseId);
    if (casesBlindedTo(study, reader).contains(caseId))
        std::erase_if(versions,
                      [&, round = currentRound(study, caseId, reader)](const VersionInfo& version) {
                          return version.authorKind != "reader" || version.author != reader ||
                                 version.round != round;
                      });
    return versions;
}

} // namespace gynseg
