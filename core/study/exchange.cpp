#include "core/study/exchange.h"

#include "core/study/assignments.h"
#include "core/study/assistance.h"
#include "core/study/models.h"
#include "core/study/worklist.h"

#include <algorithm>
#include <ranges>

namespace gynseg {
namespace {

using Row = Database::Row;

Id versionWithUuid(Study& study, const QVariant& uuid)
{
    return study.database().value("SELECT id FROM versions WHERE uuid = ?", {uuid}).toLongLong();
}

QVariant uuidOfVersion(Study& study, const QVariant& version)
{
    return study.database().value("SELECT uuid FROM versions WHERE id = ?", {version});
}

struct StoredRead {
    Id id = 0;
    QString structure;
    int round = 0;
    QVariant start; ///< a version's UUID
    /// Kind, name, delta, frames, time, assisted, the UUID of the source, and the id.
    std::vector<Row> gestures;

    /// One has all the gestures of the other, and perhaps more after them.
    bool agreesWith(const StoredRead& other) const
    {
        const auto same = [](const Row& own, const Row& others) {
            return own.first(5) == others.first(5);
        };
        const auto [own, others] = std::ranges::mismatch(gestures, other.gestures, same);
        return structure == other.structure && start == other.start &&
               (own == gestures.end() || others == other.gestures.end());
    }
};

std::vector<StoredRead> readsOf(Study& study, Id caseId, const QString& reader)
{
    std::vector<StoredRead> reads;
    for (const Row& row : study.database().rows(
             "SELECT id, structure, round, start_version_id FROM reads WHERE case_id = ? AND "
             "author_kind = 'reader' AND author = ? ORDER BY id",
             {caseId, reader}))
        reads.push_back(
            {row[0].toLongLong(), row[1].toString(), row[2].toInt(), uuidOfVersion(study, row[3]),
             study.database().rows("SELECT kind, name, delta, toggled_frames, created, assisted, "
                                   "(SELECT uuid FROM versions WHERE id = source_id), id "
                                   "FROM gestures WHERE read_id = ? ORDER BY id",
                                   {row[0]})});
    return reads;
}

/// A read's negative rounds, a hundred apart, hold the other sides of its conflicts.
constexpr int asideStep = 100;

class Merge {
public:
    Merge(Study& from, Study& to, const Case& target, const QString& reader)
        : m_from(from), m_to(to), m_target(target), m_reader(reader)
    {
    }

    void add(const StoredRead& source)
    {
        StoredRead target = counterpartOf(source);
        const std::size_t known = target.gestures.size();
        for (const Row& gesture : source.gestures | std::views::drop(known)) {
            target.gestures.push_back(gesture);
            target.gestures.back().back() = m_to.database().insert(
                "INSERT INTO gestures (kind, name, delta, toggled_frames, created, assisted, "
                "source_id, read_id) "
                "VALUES (?, ?, ?, ?, ?, ?, (SELECT id FROM versions WHERE uuid = ?), ?)",
                gesture.first(7) << target.id);
            ++result.gestures;
        }
        addVersions(source, target);
        // Loading proves that the gestures fit the case.
        const Drawing drawing =
            loadDrawing(m_to, m_target, m_reader, target.structure, target.round);
        if (target.round < 0 && drawing.hasDraft) {
            addVersion(m_to, drawing);
            ++result.versions;
        }
    }

    MergedCase result;

private:
    StoredRead counterpartOf(const StoredRead& source)
    {
        const std::vector<StoredRead> known = readsOf(m_to, m_target.id, m_reader);
        int round = source.round;
        for (;; round = round > 0 ? -round : round - asideStep) {
            const auto found = std::ranges::find_if(known, [&](const StoredRead& one) {
                return one.structure == source.structure && one.round == round;
            });
            if (found == known.end())
                break;
            if (found->agreesWith(source))
                return *found;
        }
        result.conflicts += round < 0;
        const Id start = versionWithUuid(m_to, source.start);
        if (source.start.isValid() && caseOfVersion(m_to, start) != m_target.id)
            throw Error(Text::tr(
                "it began from a mask that the study no longer has. Import its mask as a file."));
        const Id id = m_to.database().insert(
            "INSERT INTO reads (uuid, case_id, structure, author_kind, author, round, "
            "start_version_id) "
            "VALUES (?, ?, ?, 'reader', ?, ?, ?)",
            {newUuid(), m_target.id, source.structure, m_reader, round, orNull(start)});
        return {id, source.structure, round, source.start};
    }

    void addVersions(const StoredRead& source, const StoredRead& target)
    {
        for (const Row& row :
             m_from.database().rows("SELECT uuid, created, mask, empty_frames, parent_id, id, "
                                    "last_gesture_id FROM versions WHERE read_id = ? ORDER BY id",
                                    {source.id})) {
            if (versionWithUuid(m_to, row[0]) != 0)
                continue;
            const auto before = std::ranges::count_if(source.gestures, [&](const Row& gesture) {
                return gesture.back().toLongLong() <= row[6].toLongLong();
            });
            const auto voxels =
                static_cast<qint64>(loadVersion(m_from, m_target, row[5].toLongLong()).count());
            const Id id = m_to.database().insert(
                "INSERT INTO versions (uuid, created, mask, empty_frames, parent_id, read_id, "
                "last_gesture_id, voxels) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                row.first(4) + Row{orNull(versionWithUuid(m_to, uuidOfVersion(m_from, row[4]))),
                                   target.id, before == 0 ? 0 : target.gestures[before - 1].back(),
                                   voxels});
            noteAssistance(m_to.database(), id);
            ++result.versions;
            if (target.round > 0)
                result.approved.insert(target.round);
        }
    }

    Study& m_from;
    Study& m_to;
    const Case& m_target;
    const QString& m_reader;
};

MergedCase merged(Study& from, const Case& source, Study& to, const Case& target,
                  const QString& reader, const std::vector<StoredRead>& reads)
{
    Merge merge(from, to, target, reader);
    for (const StoredRead& read : reads)
        merge.add(read);
    MergedCase& result = merge.result;
    result.changed = result.gestures + result.versions > 0;
    for (const Row& row :
         from.database().rows("SELECT round, seconds FROM efforts WHERE case_id = ? AND reader = ?",
                              {source.id, reader}))
        result.changed |= to.database()
                              .value("INSERT INTO efforts VALUES (?, ?, ?, ?) ON CONFLICT DO "
                                     "UPDATE SET seconds = excluded.seconds "
                                     "WHERE seconds < excluded.seconds RETURNING 1",
                                     Row{target.id, reader} + row)
                              .isValid();
    // A flag comes over with the work that it goes with, so one that was cleared here stays so.
    for (const Row& row : from.database().rows("SELECT kind, note, created FROM marks WHERE "
                                               "case_id = ? AND reader = ? AND kind = 'flagged'",
                                               {source.id, reader})) {
        const QString seen = QString("merged flag %1 %2").arg(QString::number(target.id), reader);
        if (to.setting(seen) == row[2])
            continue;
        to.database().run("REPLACE INTO marks VALUES (?, ?, ?, ?, ?)",
                          Row{target.id, reader} + row);
        to.setSetting(seen, row[2]);
        result.changed = true;
    }
    return result;
}

/// Under the version's own UUID, and without the name of its author.
Id copyStart(Study& study, Id version, Study& packet, Id caseId, const QString& structure)
{
    const QVariant uuid = uuidOfVersion(study, version);
    if (const Id known = versionWithUuid(packet, uuid); known != 0)
        return known;
    const Id copy = addVersion(packet, caseId, {Author::Kind::Import, "study"},
                               loadState(study, version), structure);
    packet.database().run("UPDATE versions SET uuid = ? WHERE id = ?", {uuid, copy});
    return copy;
}

} // namespace

void copyIntoPacket(Study& study, const Case& entry, const QString& reader, Study& packet)
{
    Case copy{.name = QString("case-%1").arg(entry.id),
              .modality = entry.modality,
              .reference = entry.reference,
              .series = entry.series,
              .burnedInText = entry.burnedInText};
    const QString patient = QString("patient-%1").arg(entry.patientId);
    copy.patientId = ensurePatient(packet, patient, patient).id;
    for (const QString& name : shownFields(study)) {
        if (entry.fields.contains(name))
            copy.fields[name] = entry.fields[name];
    }
    copy.id = addCase(packet, copy, copy.name);
    packet.database().run("UPDATE cases SET uuid = ? WHERE id = ?",
                          {keysOf(study, entry.id).uuid, copy.id});

    std::set<int> rounds;
    for (const Assignment& one : openAssignmentsOf(study, entry.id)) {
        if (one.reader != reader || one.done())
            continue;
        rounds.insert(one.round);
        packet.database().run("INSERT INTO assignments (case_id, reader, round, confirms, blinded) "
                              "VALUES (?, ?, ?, 0, ?)",
                              {copy.id, reader, one.round, one.blinded});
        for (const QString& structure : structuresOf(study, entry.id)) {
            if (const Id start =
                    loadDrawing(study, entry, reader, structure, one.round).read.startVersion;
                start != 0)
                setGroundTruth(packet, copy, copyStart(study, start, packet, copy.id, structure));
        }
    }
    std::vector<StoredRead> reads = readsOf(study, entry.id, reader);
    std::erase_if(reads, [&](const StoredRead& read) { return !rounds.contains(read.round); });
    merged(study, entry, packet, copy, reader, reads);
}

Id counterpartOf(Study& study, Study& packet, Id packetCase)
{
    return study.database()
        .value("SELECT id FROM cases WHERE uuid = ?", {keysOf(packet, packetCase).uuid})
        .toLongLong();
}

MergedCase mergeReads(Study& from, const Case& source, Study& to, const Case& target,
                      const QString& reader)
{
    return merged(from, source, to, target, reader, readsOf(from, source.id, reader));
}

} // namespace gynseg
