#include "core/workflows/reader_tables.h"

#include "core/base/parallel.h"
#include "core/image/frames.h"
#include "core/metrics/comparison.h"
#include "core/study/assignments.h"
#include "core/study/assistance.h"
#include "core/workflows/evaluate.h"
#include "core/workflows/reads.h"
#include "core/workflows/sheets.h"

#include <algorithm>

namespace gynseg {

namespace {

struct ReadPair {
    const Case* entry = nullptr;
    Assignment first, second;
    Comparison scores;
};

std::vector<ReadPair> pairsOf(Study& study, const std::vector<Case>& cases)
{
    std::map<Id, std::vector<Assignment>> reads;
    for (const Assignment& one : assignmentsOf(study, 0)) {
        if (one.done() && !one.confirms)
            reads[one.caseId].push_back(one);
    }
    std::vector<ReadPair> pairs;
    for (const Case& entry : cases) {
        std::vector<Assignment>& own = reads[entry.id];
        std::ranges::stable_sort(own, {}, &Assignment::reader);
        // A reader's first read stands for them, and each later one is set against it.
        for (std::size_t i = 0; i < own.size(); ++i) {
            const auto isFirst = [&](std::size_t k) {
                return k == 0 || own[k - 1].reader != own[k].reader;
            };
            for (std::size_t j = i + 1; isFirst(i) && j < own.size(); ++j) {
                // A read that saw the other's mask is no second opinion.
                if ((own[i].reader == own[j].reader || isFirst(j)) &&
                    (own[i].id > own[j].id ? own[i] : own[j]).blinded)
                    pairs.push_back({&entry, own[i], own[j]});
            }
        }
    }
    return pairs;
}

Comparison compared(Study& study, const ReadPair& pair)
{
    const Geometry& grid = pair.entry->grid();
    const std::vector states{loadState(study, pair.first.version),
                             loadState(study, pair.second.version)};
    if (!grid.timeAxis)
        return compareMasks(states[0].maskOn(grid), states[1].maskOn(grid));
    const std::vector<int> frames = framesReadByAll(grid, states);
    return frames.empty() ? Comparison{.unit = grid.unit()}
                          : compareMasks(framesOf(states[0].maskOn(grid), frames),
                                         framesOf(states[1].maskOn(grid), frames));
}

/// Active time and gestures of the approved reads, with a model's help and without.
ResultTable readerEffort(Study& study)
{
    std::map<std::pair<QString, bool>, std::pair<std::vector<double>, std::vector<double>>> samples;
    for (const Effort& effort : listEfforts(study)) {
        auto& [seconds, gestures] = samples[{effort.reader, effort.assisted}];
        gestures.push_back(effort.gestures);
        if (effort.seconds)
            seconds.push_back(*effort.seconds);
    }
    ResultTable table{
        "effort",
        Text::tr("Effort of an approved read, median (quartiles)"),
        {{Text::tr("Reader"), Text::tr("Drawn"), Text::tr("Reads"), Text::tr("Active seconds"),
          Text::tr("Gestures"), Text::tr("Of the time by hand")}},
        {{"reader", "assisted", "reads", "median_seconds", "median_gestures", "share_of_time"}}};
    std::map<QString, double> byHand;
    for (const auto& [key, sample] : samples) {
        const auto& [reader, assisted] = key;
        const Summary seconds = summarise(sample.first);
        const Summary gestures = summarise(sample.second);
        if (!assisted)
            byHand[reader] = seconds.median.value_or(0);
        const auto share = assisted && seconds.median && byHand[reader] > 0
                               ? std::optional(*seconds.median / byHand[reader])
                               : std::nullopt;
        table.text.append({reader, assisted ? Text::tr("with a model") : Text::tr("by hand"),
                           QString::number(gestures.count), medianText(seconds, 0),
                           medianText(gestures, 0),
                           share ? numberText(*share * 100, 0) + '%' : numberText({})});
        table.data.append({reader, assisted, qint64(gestures.count), orNull(seconds.median),
                           orNull(gestures.median), orNull(share)});
    }
    return table;
}

} // namespace

ResultTable readerProgress(Study& study)
{
    std::map<QString, std::array<int, 3>> counts;
    for (const Assignment& one : assignmentsOf(study, 0))
        ++counts[one.reader][one.settled ? 2 : one.done()];
    ResultTable table{
        "readers",
        Text::tr("Assigned reads"),
        {{Text::tr("Reader"), Text::tr("To read"), Text::tr("Read"), Text::tr("Settled")}},
        {{"reader", "to_read", "read", "settled"}}};
    for (const auto& [reader, count] : counts) {
        table.data.append({reader, count[0], count[1], count[2]});
        table.text << QVariant(table.data.back()).toStringList();
    }
    return table;
}

ResultTable readerAgreement(Study& study, const std::vector<Case>& cases, const Progress& progress)
{
    std::vector<ReadPair> pairs = pairsOf(study, cases);
    parallelFor(pairs.size(), progress, Text::tr("Comparing reads"),
                [&](std::size_t i) { pairs[i].scores = compared(study, pairs[i]); });
    std::map<QStringList, std::vector<ScoredCase>> byReaders;
    for (const ReadPair& pair : pairs)
        byReaders[{pair.first.reader, pair.second.reader, pair.scores.unit}].push_back(
            {{*pair.entry}, pair.scores});

    ResultTable table{"agreement",
                      Text::tr("Agreement of blinded reads, mean (95% interval)"),
                      {{Text::tr("Reader"), Text::tr("Against"), Text::tr("n"), Text::tr("Dice"),
                        Text::tr("Jaccard"), Text::tr("ASSD"), Text::tr("HD95"), Text::tr("Unit")}},
                      {{"reader", "against", "metric", "unit", "n", "mean", "ci95_low", "ci95_high",
                        "sd", "median"}}};
    for (const auto& [names, scored] : byReaders) {
        const std::vector<MetricSummary> summaries = summariesOf(scored);
        table.text.append({names[0], names[0] == names[1] ? Text::tr("own repeat") : names[1],
                           QString::number(summaries.front().summary.count)});
        for (const std::string_view key : {"dice", "jaccard", "assd", "hd95"}) {
            const MetricSummary& one = *std::ranges::find(
                summaries, key, [](const MetricSummary& summary) { return summary.metric->key; });
            table.text.back() << intervalText(one.mean, one.metric->decimals);
            table.data << (QVariantList{names[0], names[1], one.metric->key, one.unit,
                                        qint64(one.summary.count)}
                           << cellsOf(one.mean) << orNull(one.summary.sd)
                           << orNull(one.summary.median));
        }
        table.text.back() << term(names[2]);
    }
    return table;
}

ResultTables readerTables(Study& study, const Progress& progress)
{
    return {{readerProgress(study), readerAgreement(study, listCases(study), progress),
             readerEffort(study)}};
}

} // namespace gynseg
