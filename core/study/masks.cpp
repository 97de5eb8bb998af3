#include "core/study/masks.h"

#include "core/base/error.h"
#include "core/study/audit.h"

namespace gynseg {
namespace {

QString kindName(Author::Kind kind)
{
    return std::array{"reader", "model", "import"}[static_cast<int>(kind)];
}

struct Read {
    Id id = 0;
    Id startVersion = 0;
};

Read findRead(Database& database, Id caseId, const Author& author)
{
    const auto rows =
        database.rows("SELECT id, start_version_id FROM reads WHERE case_id = ? AND "
                      "author_kind = ? AND author = ? AND structure = 'tumour' AND round = 1",
                      {caseId, kindName(author.kind), author.name});
    return rows.empty() ? Read{} : Read{rows[0][0].toLongLong(), rows[0][1].toLongLong()};
}

Read ensureRead(Database& database, Id caseId, const Author& author, Id startVersion)
{
    if (const Read read = findRead(database, caseId, author); read.id != 0)
        return read;
    return {database.insert(
                "INSERT INTO reads (uuid, case_id, author_kind, author, start_version_id) "
                "VALUES (?, ?, ?, ?, ?)",
                {newUuid(), caseId, kindName(author.kind), author.name, orNull(startVersion)}),
            startVersion};
}

} // namespace

Drawing loadDrawing(Study& study, const Case& entry, const QString& reader)
{
    const Read read = findRead(study.database(), entry.id, {Author::Kind::Reader, reader});
    const Id start = read.id != 0 ? read.startVersion : entry.groundTruth;
    Drawing drawing{MaskHistory(loadVersion(study, entry, start)), start, read.id != 0};
    for (const auto& row : study.database().rows(
             "SELECT kind, name, delta FROM gestures WHERE read_id = ? ORDER BY id", {read.id})) {
        drawing.history.apply({static_cast<Gesture::Kind>(row[0].toInt()), row[1].toString(),
                               MaskDelta::decode(row[2].toByteArray())});
    }
    return drawing;
}

void appendGestures(Study& study, const Case& entry, const QString& reader, Id startVersion,
                    const std::vector<Gesture>& gestures)
{
    Database& database = study.database();
    study.write([&] {
        const Read read =
            ensureRead(database, entry.id, {Author::Kind::Reader, reader}, startVersion);
        if (database.value("SELECT reference FROM cases WHERE id = ?", {entry.id}) !=
            entry.reference)
            throw Error(Text::tr("case %1 was changed elsewhere while it was open. Open it again.")
                            .arg(entry.name));
        for (const Gesture& gesture : gestures) {
            database.run(
                "INSERT INTO gestures (read_id, kind, name, delta, created) VALUES (?, ?, ?, ?, ?)",
                {read.id, static_cast<int>(gesture.kind), gesture.name, gesture.delta.encode(),
                 timestamp()});
        }
    });
}

Id addVersion(Study& study, Id caseId, const Author& author, const MaskDelta& fromEmpty,
              Id startVersion)
{
    const Read read = ensureRead(study.database(), caseId, author, startVersion);
    qint64 voxels = 0;
    for (const MaskDelta::Run& run : fromEmpty.added)
        voxels += static_cast<qint64>(run.length);
    return study.database().insert(
        R"(
        INSERT INTO versions (uuid, read_id, parent_id, last_gesture_id, voxels, created, mask)
        VALUES (?1, ?2, ifnull((SELECT max(id) FROM versions WHERE read_id = ?2), ?3),
                (SELECT ifnull(max(id), 0) FROM gestures WHERE read_id = ?2), ?4, ?5, ?6))",
        {newUuid(), read.id, orNull(read.startVersion), voxels, timestamp(), fromEmpty.encode()});
}

void setGroundTruth(Study& study, const Case& entry, Id version)
{
    study.database().run("REPLACE INTO ground_truths (case_id, version_id) VALUES (?, ?)",
                         {entry.id, version});
    audit(study, "set ground truth",
          {{"case", entry.name}, {"before", entry.groundTruth}, {"after", version}});
}

bool hasVersion(Study& study, Id caseId, const MaskDelta& fromEmpty)
{
    const auto stored = study.database().rows(
        "SELECT v.mask FROM reads r JOIN versions v ON v.read_id = r.id WHERE r.case_id = ?",
        {caseId});
    return std::ranges::any_of(stored, [&](const Database::Row& row) {
        return MaskDelta::decode(row[0].toByteArray()).added == fromEmpty.added;
    });
}

Mask loadVersion(Study& study, const Case& entry, Id version)
{
    Mask mask(entry.grid());
    if (version != 0) {
        const QVariant stored =
            study.database().value("SELECT mask FROM versions WHERE id = ?", {version});
        MaskDelta::decode(stored.toByteArray()).applyTo(mask);
    }
    return mask;
}

std::map<Id, Id> latestVersions(Study& study, const Author& author)
{
    std::map<Id, Id> versions;
    for (const auto& row : study.database().rows(
             "SELECT r.case_id, max(v.id) FROM reads r JOIN versions v ON v.read_id = r.id "
             "WHERE r.author_kind = ? AND r.author = ? AND r.structure = 'tumour' GROUP BY "
             "r.case_id",
             {kindName(author.kind), author.name}))
        versions[row[0].toLongLong()] = row[1].toLongLong();
    return versions;
}

QStringList readersOf(Study& study, Id caseId)
{
    QStringList readers;
    const std::string cases = caseId == 0 ? "case_id > ?" : "case_id = ?";
    for (const auto& row : study.database().rows(
             "SELECT DISTINCT author FROM reads WHERE author_kind = 'reader' AND " + cases,
             {caseId}))
        readers << row[0].toString();
    return readers;
}

std::vector<VersionInfo> listVersions(Study& study, Id caseId)
{
    std::vector<VersionInfo> versions;
    for (const auto& row : study.database().rows(R"(
            SELECT v.id, v.parent_id, r.author_kind, ifnull(m.name, r.author), v.created, v.voxels
            FROM reads r JOIN versions v ON v.read_id = r.id LEFT JOIN models m ON m.uuid = r.author
            WHERE r.case_id = ? ORDER BY v.id)",
                                                 {caseId})) {
        versions.push_back({row[0].toLongLong(), row[1].toLongLong(), row[2].toString(),
                            row[3].toString(), row[4].toString(), row[5].toLongLong()});
    }
    return versions;
}

} // namespace gynseg
