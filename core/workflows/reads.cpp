#include "core/workflows/reads.h"

#include "core/image/frames.h"
#include "core/study/audit.h"
#include "core/study/masks.h"

#include <QList>
#include <QVariantMap>

namespace gynseg {

namespace {

/// The readers of each case, which repeat after the last.
QList<QStringList> turnsOf(const AssignOptions& options)
{
    QStringList readers;
    for (const QString& reader : options.readers)
        readers << reader.trimmed();
    readers.removeAll(QString());
    readers.removeDuplicates();
    const bool several = options.plan == ReadingPlan::Double || options.plan == ReadingPlan::All;
    if (readers.size() < (several ? 2 : 1))
        throw Error(several ? Text::tr("these reads need at least two readers. Name more.")
                            : Text::tr("no reader is named. Name at least one."));
    if (!options.confirmer.isEmpty() &&
        (options.plan != ReadingPlan::Single || readers.contains(options.confirmer.trimmed())))
        throw Error(Text::tr("a confirmation follows a single read by someone else. Change the "
                             "plan or the readers."));
    if (options.plan == ReadingPlan::All)
        return {readers};
    QList<QStringList> turns;
    for (qsizetype i = 0; i < readers.size(); ++i) {
        if (!several)
            turns << QStringList(options.plan == ReadingPlan::Repeat ? 2 : 1, readers[i]);
        for (qsizetype j = i + 1; several && j < readers.size(); ++j)
            turns.append({readers[i], readers[j]});
    }
    return turns;
}

} // namespace

QString AssignReport::summary() const
{
    const QString done = Text::tr("Cases assigned: %1, with %2 reads.").arg(cases).arg(reads);
    return busy == 0 ? done
                     : done + ' ' +
                           Text::tr("Left alone, since their reads are not settled: %1.").arg(busy);
}

AssignReport assignCases(Study& study, const std::vector<Case>& cases, const AssignOptions& options)
{
    const QList<QStringList> turns = turnsOf(options);
    const bool blinded = options.blinded.value_or(options.plan != ReadingPlan::Single);
    const QString confirmer = options.confirmer.trimmed();
    AssignReport report;
    study.write([&] {
        QVariantMap assigned;
        for (const Case& entry : cases) {
            if (!openAssignmentsOf(study, entry.id).empty()) {
                ++report.busy;
                continue;
            }
            const QStringList& readers = turns[report.cases++ % turns.size()];
            for (const QString& reader : readers)
                addAssignment(study, {.caseId = entry.id, .reader = reader, .blinded = blinded});
            if (!confirmer.isEmpty())
                addAssignment(study, {.caseId = entry.id, .reader = confirmer, .confirms = true});
            report.reads += static_cast<int>(readers.size()) + !confirmer.isEmpty();
            assigned[entry.name] = readers;
        }
        if (!assigned.isEmpty())
            audit(study, "assign",
                  {{"cases", QJsonObject::fromVariantMap(assigned)},
                   {"blinded", blinded},
                   {"confirmer", confirmer}});
    });
    return report;
}

int unassignCases(Study& study, const std::vector<Case>& cases, const QString& reader)
{
    int count = 0;
    study.write([&] {
        QJsonObject before;
        for (const Case& entry : cases) {
            QStringList readers;
            // A confirmation goes with the read that it waits for.
            for (const Assignment& one : openAssignmentsOf(study, entry.id)) {
                if (one.done() || (!reader.isEmpty() && one.reader != reader &&
                                   !(one.confirms && !readers.isEmpty())))
                    continue;
                removeAssignment(study, one);
                readers << one.reader;
                ++count;
            }
            if (!readers.isEmpty())
                before[entry.name] = readers.join(", ");
        }
        if (count > 0)
            audit(study, "unassign", {{"cases", before}});
    });
    return count;
}

std::optional<Assignment> openRead(Study& study, Id caseId, const QString& reader, int round)
{
    for (const Assignment& one : openAssignmentsOf(study, caseId)) {
        if (one.reader == reader && one.round == round)
            return one;
    }
    return std::nullopt;
}

void concludeRead(Study& study, const Case& entry, const Assignment& read)
{
    const std::vector<Assignment> open = openAssignmentsOf(study, entry.id);
    if (read.confirms && open.front().id != read.id && !open.front().done())
        throw Error(Text::tr("%1 has not finished case %2. Confirm it afterwards.")
                        .arg(open.front().reader, entry.name));
    const std::map<QString, Id> versions =
        versionsOfRound(study, entry.id, read.reader, read.round);
    if (!versions.contains(tumourStructure))
        return;
    const Id tumour = versions.at(tumourStructure);
    finishAssignment(study, read, tumour);
    audit(study, read.confirms ? "confirm read" : "finish read",
          {{"case", entry.name},
           {"reader", read.reader},
           {"before", read.version},
           {"after", tumour}});
    const bool unseen =
        entry.groundTruth != 0 &&
        (read.blinded ||
         entry.groundTruth !=
             loadDrawing(study, entry, read.reader, tumourStructure, read.round).read.startVersion);
    if (!read.confirms && (open.size() > 1 || unseen))
        return;
    for (const auto& [structure, version] : versions)
        setGroundTruth(study, entry, version);
    settleAssignments(study, entry.id);
}

std::vector<int> framesReadByAll(const Geometry& grid, const std::vector<MaskState>& states)
{
    std::map<int, std::size_t> readers;
    for (const MaskState& state : states) {
        for (const int frame : readSlices(state.maskOn(grid), state.emptyFrames))
            ++readers[frame];
    }
    std::vector<int> frames;
    for (const auto& [frame, count] : readers) {
        if (count == states.size())
            frames.push_back(frame);
    }
    return frames;
}

} // namespace gynseg
