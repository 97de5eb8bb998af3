#include "core/workflows/settling.h"

#include "core/image/frames.h"
#include "core/metrics/consensus.h"
#include "core/study/assignments.h"
#include "core/study/audit.h"
#include "core/study/masks.h"
#include "core/study/storage_fault.h"
#include "core/workflows/reads.h"

#include <algorithm>

namespace gynseg {

namespace {

MaskState combined(const Geometry& grid, const std::vector<MaskState>& states, Consensus method,
                   bool tumour)
{
    const auto combine = method == Consensus::Staple ? stapleOf : majorityOf;
    std::vector<Mask> masks;
    masks.reserve(states.size());
    for (const MaskState& state : states)
        masks.push_back(state.maskOn(grid));
    if (!grid.timeAxis || !tumour)
        return {MaskDelta::between(Mask(grid), combine(masks))};

    const std::vector<int> frames = framesReadByAll(grid, states);
    if (frames.empty())
        throw Error(
            Text::tr("its readers have no frame in common. Choose one read, or adjudicate it."));
    for (Mask& mask : masks)
        mask = framesOf(mask, frames);
    const Mask agreed = combine(masks);
    Mask whole(grid);
    for (std::size_t i = 0; i < frames.size(); ++i)
        std::copy_n(&agreed.voxels[i * grid.sliceSize()], grid.sliceSize(),
                    &whole.voxels[frames[i] * grid.sliceSize()]);
    MaskState state{MaskDelta::between(Mask(grid), whole), {frames.begin(), frames.end()}};
    for (const int frame : outlinedFrames(whole))
        state.emptyFrames.erase(frame);
    return state;
}

void settle(Study& study, const Case& entry, Consensus method, const QString& chosenReader)
{
    std::vector<std::map<QString, Id>> reads;
    for (const Assignment& one : openAssignmentsOf(study, entry.id)) {
        if (!one.done())
            throw Error(
                Text::tr("%1 has not finished it. Wait, or take the read back.").arg(one.reader));
        if (method != Consensus::Choose || one.reader == chosenReader)
            reads.push_back(versionsOfRound(study, entry.id, one.reader, one.round));
    }
    if (reads.empty())
        throw Error(Text::tr("'%1' has not read it. Choose one of its readers.").arg(chosenReader));
    if (method == Consensus::Keep && entry.groundTruth == 0)
        throw Error(Text::tr("it has no ground truth to keep. Choose another method."));

    for (const QString& structure :
         method == Consensus::Keep ? QStringList() : structuresOf(study, entry.id)) {
        std::vector<Id> versions;
        std::vector<MaskState> states;
        for (std::map<QString, Id>& read : reads)
            states.push_back(loadState(study, versions.emplace_back(read[structure])));
        Id version = versions.back();
        if (method != Consensus::Choose && std::ranges::max(versions) != 0) {
            const bool tumour = structure == tumourStructure;
            const MaskState agreed = combined(entry.grid(), states, method, tumour);
            const auto blank = [](const MaskState& state) { return state.fromEmpty.empty(); };
            if (tumour && blank(agreed) &&
                2 * std::ranges::count_if(states, blank) <= std::ssize(states))
                throw Error(
                    Text::tr("its reads have no tumour in common. Choose one, or adjudicate it."));
            version = addVersion(
                study, entry.id,
                {Author::Kind::Import, method == Consensus::Staple ? "STAPLE" : "majority"}, agreed,
                structure);
            for (const Id source : versions)
                inheritAssistance(study, version, source);
        }
        if (version != 0)
            setGroundTruth(study, entry, version);
    }
    settleAssignments(study, entry.id);
    audit(study, "settle reads",
          {{"case", entry.name},
           {"method", consensusNames[static_cast<int>(method)]},
           {"reader", chosenReader}});
}

} // namespace

QString SettleReport::summary() const
{
    return Text::tr("Cases settled: %1; left open: %2.").arg(settled).arg(skipped.size());
}

SettleReport settleCases(Study& study, const std::vector<Case>& cases, Consensus method,
                         const QString& chosenReader, const Progress& progress)
{
    SettleReport report;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        progress.report({Text::tr("Settling reads"),
                         static_cast<double>(i) / static_cast<double>(cases.size())});
        if (openAssignmentsOf(study, cases[i].id).empty())
            continue;
        try {
            study.write([&] { settle(study, loadCase(study, cases[i].id), method, chosenReader); });
            ++report.settled;
        } catch (const StorageFault&) {
            throw;
        } catch (const Error& error) {
            report.skipped.push_back({cases[i].name, messageOf(error)});
        }
    }
    if (report.settled == 0)
        throw Error(report.skipped.empty()
                        ? Text::tr("none of these cases has reads to settle. Assign some first.")
                        : Text::tr("nothing was settled; case %1: %2")
                              .arg(report.skipped.front().path, report.skipped.front().reason));
    return report;
}

} // namespace gynseg
