#include "core/workflows/agreement.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/image/frames.h"
#include "core/image/resample.h"
#include "core/study/stored_image.h"

namespace gynseg {
namespace {

constexpr FeatureSettings paperSettings{.binWidth = 0.0167, .normalise = true, .force2d = true};

struct FeaturePair {
    Features truth;
    Features predicted;
};

/// Sizes in mm and in pixels, or of solids and of outlines, must not meet in one ICC.
void keepCommonestKind(TestCases& test)
{
    const auto kindOf = [](const PredictedCase& one) {
        return std::pair(one.entry.grid().calibrated,
                         one.entry.grid().size[2] > 1 && !one.entry.grid().timeAxis);
    };
    std::map<std::pair<bool, bool>, int> counts;
    for (const PredictedCase& one : test.cases)
        ++counts[kindOf(one)];
    const auto commonest =
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    if (const auto others = std::erase_if(
            test.cases, [&](const PredictedCase& one) { return kindOf(one) != commonest; }))
        test.notes
            << Text::tr("cases left out because their unit or dimensions differ from the rest: %1.")
                   .arg(others);
}

FeatureAgreement agreementOf(const std::vector<FeaturePair>& cases, std::size_t feature)
{
    std::vector<Pair> pairs;
    for (const auto& [truth, predicted] : cases) {
        const std::optional<double>& first = truth[feature].value;
        const std::optional<double>& second = predicted[feature].value;
        if (first && second)
            pairs.push_back({*first, *second});
    }
    const Feature& named = cases.front().truth[feature];
    return {{named.group, named.name}, pairs.size(), absoluteAgreementIcc(pairs), pearson(pairs)};
}

std::vector<GroupAgreement> groupsOf(const std::vector<FeatureAgreement>& features)
{
    std::map<QString, std::vector<double>, std::greater<>> values;
    for (const FeatureAgreement& one : features) {
        if (one.icc)
            values[one.feature.group].push_back(one.icc->value);
    }
    std::vector<GroupAgreement> groups;
    for (const auto& [group, iccs] : values)
        groups.push_back({group, summarise(iccs)});
    return groups;
}

} // namespace

QString Agreement::description() const
{
    return Text::tr("ICC(2,1) of features on %1, prediction against ground truth, over %2 test "
                    "cases; sizes in %3.")
        .arg(sequence, QString::number(cases), unit);
}

QString iccGrade(double icc)
{
    if (icc < 0.5)
        return Text::tr("poor");
    if (icc < 0.75)
        return Text::tr("moderate");
    return icc <= 0.9 ? Text::tr("good") : Text::tr("excellent");
}

Agreement measureAgreement(Study& study, const Model& model, const Progress& progress)
{
    TestCases test = predictedTestCases(study, model, progress);
    keepCommonestKind(test);
    Agreement agreement{.sequence = model.sequences().front(),
                        .unit = test.cases.front().entry.grid().unit(),
                        .notes = test.notes};
    std::vector<FeaturePair> pairs(test.cases.size());
    parallelFor(pairs.size(), progress, Text::tr("Computing features"), [&](std::size_t i) {
        const auto& [entry, prediction] = test.cases[i];
        Volume image = loadImage(study, *entry.find(agreement.sequence));
        Mask truth = resampled(loadVersion(study, entry, entry.groundTruth), image.geometry);
        Mask predicted = resampled(loadVersion(study, entry, prediction), image.geometry);
        if (image.geometry.timeAxis) {
            const std::vector frame{fullestSlice(truth, image.geometry).value_or(0)};
            std::tie(image, truth, predicted) = std::tuple(
                framesOf(image, frame), framesOf(truth, frame), framesOf(predicted, frame));
        }
        pairs[i] = {computeFeatures(image, truth, paperSettings),
                    computeFeatures(image, predicted, paperSettings)};
    });

    const auto lacksMask = [](const FeaturePair& pair) {
        return !pair.truth.back().value || !pair.predicted.back().value;
    };
    if (const auto empty = std::erase_if(pairs, lacksMask))
        agreement.notes << Text::tr("cases left out because a mask is empty: %1.").arg(empty);
    agreement.cases = pairs.size();
    if (pairs.size() < 3) {
        throw Error(
            Text::tr("an ICC needs 3 test cases with tumour in both masks, and there are %1. "
                     "Add test cases, or train for longer.")
                .arg(pairs.size()));
    }
    for (std::size_t feature = 0; feature < pairs.front().truth.size(); ++feature)
        agreement.features.push_back(agreementOf(pairs, feature));
    agreement.groups = groupsOf(agreement.features);
    return agreement;
}

Features featuresOfFiles(const QString& imagePath, const QString& maskPath,
                         const LabelChoice& labels, const FeatureSettings& settings)
{
    Decoder decoder;
    const Volume image = readNamedImage(decoder, imagePath);
    const Mask mask =
        readMask(decoder, maskPath, labels, {{image.geometry}, '\'' + fileNameOf(imagePath) + '\''})
            .mask;
    return computeFeatures(image, mask, settings);
}

} // namespace gynseg
