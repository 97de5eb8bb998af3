#include "core/workflows/agreement.h"

#include "core/base/language.h"
#include "core/base/parallel.h"
#include "core/radiomics/parameters.h"
#include "core/statistics/clusters.h"
#include "core/statistics/paired_tests.h"
#include "core/workflows/demo.h"
#include "core/workflows/feature_settings.h"
#include "core/workflows/preparation.h"
#include "core/workflows/test_cases.h"

#include <algorithm>

namespace gynseg {
namespace {

/// Sizes in mm and in pixels, or of solids and of outlines, must not meet in one ICC.
std::size_t keepCommonestKind(std::vector<Case>& cases)
{
    const auto kindOf = [](const Case& entry) {
        return std::pair(entry.grid().calibrated, isMeasuredAsFrame(entry));
    };
    std::map<std::pair<bool, bool>, int> counts{{}};
    for (const Case& entry : cases)
        ++counts[kindOf(entry)];
    const auto commonest =
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    return std::erase_if(cases, [&](const Case& entry) { return kindOf(entry) != commonest; });
}

/// Chooses the agreement's sequence, and notes what is left out.
std::vector<Case> comparableCases(Study& study, const std::vector<SourceMasks>& sources,
                                  Agreement& agreement)
{
    AgreementOptions& options = agreement.options;
    const auto note = [&](const QString& form, std::size_t count) {
        if (count > 0)
            agreement.notes << form.arg(count);
    };
    std::vector<Case> cases = listCases(study);
    std::erase_if(cases, [&](const Case& entry) {
        return (options.within && !options.within->contains(entry.id)) ||
               std::ranges::any_of(sources,
                                   [&](const SourceMasks& masks) { return !masks.has(entry.id); });
    });
    note(Text::tr("cases left out because both sources are one and the same mask: %1."),
         std::erase_if(cases, [&](const Case& entry) {
             return sources[0].sharesMask(sources[1], entry.id);
         }));
    options.features.sequence = sequenceFor(study, options.features, sources, cases);
    const bool any = !cases.empty();
    agreement.notes << dropCasesLacking(cases, {options.features.sequence});
    if (any && cases.empty())
        throw Error(
            Text::tr(
                "none of these cases has the sequence '%1'. 'gynseg cases' lists those they have.")
                .arg(options.features.sequence));
    note(Text::tr("cases left out because their unit or dimensions differ from the rest: %1."),
         keepCommonestKind(cases));

    std::set<Id> begun;
    for (const SourceMasks& masks : sources) {
        agreement.notes << masks.notes;
        agreement.immovable = std::max(agreement.immovable, masks.immovable);
        if (masks.source.kind == MaskSource::Kind::Reader && sources.size() == 2)
            begun.merge(casesBegunFromTruth(study, masks.source.name));
    }
    note(Text::tr("cases left out of the two-corner repeat because their box cannot move: %1."),
         agreement.immovable);
    note(Text::tr("cases in which a reader began from the ground truth, which raises their "
                  "agreement: %1."),
         std::ranges::count_if(cases, [&](const Case& entry) { return begun.contains(entry.id); }));
    if (isSynthetic(study))
        agreement.notes << syntheticNote();
    return cases;
}

FeatureAgreement featureAgreement(const Agreement& agreement, std::size_t feature)
{
    const std::size_t raters = agreement.options.sources.size();
    std::vector<double> ratings;
    std::vector<std::int64_t> patients;
    for (const auto& [entry, features] : agreement.cases) {
        if (!std::ranges::all_of(
                features, [&](const Features& all) { return all[feature].value.has_value(); }))
            continue;
        patients.push_back(entry.patientId);
        for (const Features& all : features)
            ratings.push_back(*all[feature].value);
    }
    const Clusters clusters(patients);
    const Feature& named = agreement.cases.front().features.front()[feature];
    FeatureAgreement result{{named.group, named.name, {}, Caveat::None, named.image},
                            patients.size(),
                            clusters.patients()};

    // Each figure is of any rows of the ratings, so that patients can be resampled.
    using Statistic = std::function<std::optional<Estimate>(const std::vector<double>&, double)>;
    const auto ofPairs = [](auto statistic) {
        return [statistic](const std::vector<double>& rows, double confidence) {
            std::vector<Pair> pairs(rows.size() / 2);
            for (std::size_t i = 0; i < pairs.size(); ++i)
                pairs[i] = {rows[2 * i + 1], rows[2 * i]};
            return statistic(pairs, confidence);
        };
    };
    const auto estimate = [&](const Statistic& statistic, std::optional<Estimate>* byImage) {
        if (!clusters.repeat())
            return statistic(ratings, 0.95);
        if (byImage)
            *byImage = statistic(ratings, 0.95);
        std::vector<double> rows;
        return clusters.bootstrap([&](std::span<const std::size_t> drawn) {
            rows.resize(drawn.size() * raters);
            for (std::size_t i = 0; i < drawn.size(); ++i)
                std::copy_n(&ratings[drawn[i] * raters], raters, &rows[i * raters]);
            const std::optional<Estimate> found = statistic(rows, 0);
            return found ? std::optional(found->value) : std::nullopt;
        });
    };
    result.icc = estimate(
        [&](const std::vector<double>& rows, double confidence) {
            return intraclassCorrelation(rows, raters, agreement.options.form, confidence);
        },
        &result.iccByImage);
    if (raters == 2) {
        result.pearson = estimate(ofPairs(pearson), &result.pearsonByImage);
        result.concordance = estimate(ofPairs(concordance), nullptr);
        result.difference = ofPairs(
            [](const std::vector<Pair>& pairs, double) { return blandAltman(pairs); })(ratings, 0);
    }
    return result;
}

bool hasCaveat(const MeasuredCase& measured, std::initializer_list<Caveat> caveats)
{
    return std::ranges::any_of(measured.features, [&](const Features& features) {
        return std::ranges::any_of(features, [&](const Feature& feature) {
            return std::ranges::contains(caveats, feature.caveat);
        });
    });
}

void requireEnough(const Agreement& agreement)
{
    if (agreement.cases.size() >= 3)
        return;
    throw Error(Text::tr("an ICC needs 3 cases with tumour in every mask, and %1 has %2. Add "
                         "cases, or train for longer. %3")
                    .arg(agreement.title(), QString::number(agreement.cases.size()),
                         agreement.notes.isEmpty()
                             ? QString()
                             : Text::tr("Note: %1").arg(agreement.notes.join(' ')))
                    .trimmed());
}

} // namespace

QString FeatureAgreement::group() const
{
    return feature.image == "original" ? feature.group
                                       : feature.image.section('-', 0, 0) + ' ' + feature.group;
}

std::optional<Estimate> Agreement::meanOf(Figure figure) const
{
    std::vector<double> values;
    for (const FeatureAgreement& one : features) {
        if (one.*figure)
            values.push_back((one.*figure)->value);
    }
    return meanWithInterval(values);
}

Summary Agreement::summaryOf(const QString& group, Figure figure) const
{
    std::vector<double> values;
    for (const FeatureAgreement& one : features) {
        if (const std::optional<Estimate>& estimate = one.*figure; estimate && one.group() == group)
            values.push_back(estimate->value);
    }
    return summarise(values);
}

QString Agreement::iccName() const
{
    return QString("ICC(%1)").arg(iccFormNames[static_cast<int>(options.form)]);
}

QString Agreement::title() const
{
    const std::vector<MaskSource>& sources = options.sources;
    return sources.size() > 2
               ? Text::tr("%1, grown, shrunk and shifted by %2")
                     .arg(sources[0].label(), QString::number(sources[1].amount))
               : Text::tr("%1 against %2").arg(sources[1].label(), sources[0].label());
}

QString Agreement::input() const
{
    return labelOf(std::ranges::max(options.sources, {}, &MaskSource::input).input);
}

QString Agreement::description() const
{
    const auto means = [](const Agreement& of) {
        const auto text = [&](auto figure) {
            const std::optional<Estimate> mean = of.meanOf(figure);
            return mean ? QString::number(mean->value, 'f', 3) : "-";
        };
        return Text::tr("mean ICC %1, mean r %2")
            .arg(text(&FeatureAgreement::icc), text(&FeatureAgreement::pearson));
    };
    QString text = Text::tr("%1 of features on %2, %3, over %4 cases of %5 patients; sizes in %6.")
                       .arg(iccName(), options.features.sequence, title(),
                            QString::number(cases.size()), QString::number(patients), term(unit));
    if (empty > 0)
        text += ' ' + Text::tr("Left out for an empty mask: %1.").arg(empty);
    if (!wholeFrame)
        return text;
    return Text::tr("%1 With the box from ground truth: %2. Whole frame against ground truth: %3.")
        .arg(text, means(*this), means(*wholeFrame));
}

QStringList notesOf(const std::vector<Agreement>& agreements)
{
    QStringList notes;
    for (const Agreement& agreement : agreements) {
        for (const QString& note : agreement.notes) {
            const bool shared = std::ranges::all_of(
                agreements, [&](const Agreement& one) { return one.notes.contains(note); });
            notes << (shared ? note : agreement.options.sources[1].label() + ": " + note);
        }
    }
    notes.removeDuplicates();
    return notes;
}

QString iccGrade(double icc)
{
    if (icc < 0.5)
        return Text::tr("poor");
    if (icc < 0.75)
        return Text::tr("moderate");
    return icc <= 0.9 ? Text::tr("good") : Text::tr("excellent");
}

Agreement agreementOf(Study& study, const AgreementOptions& options, const Progress& progress)
{
    Agreement agreement{options};
    std::vector<SourceMasks> sources;
    for (const MaskSource& source : options.sources)
        sources.emplace_back(study, source, false, progress);
    const std::vector<Case> cases = comparableCases(study, sources, agreement);
    if (cases.empty())
        return agreement;
    FeatureOptions& used = agreement.options.features;
    const FeatureSettings settings = parseParameters(
        used.parameters.isEmpty() ? parametersOf(study, isMeasuredAsFrame(cases.front()))
                                  : used.parameters);
    used.parameters = parameterLine(settings);
    agreement.unit = cases.front().grid().unit();
    agreement.cases = measureCases(study, cases, sources, used.sequence, settings, progress);

    agreement.empty = std::erase_if(agreement.cases, [](const MeasuredCase& one) {
        return hasCaveat(one, {Caveat::EmptyMask, Caveat::TooSmall});
    });
    if (agreement.empty > 0)
        agreement.notes
            << Text::tr("cases left out because a mask is empty: %1.").arg(agreement.empty);
    if (const auto flat = std::ranges::count_if(agreement.cases, [](const MeasuredCase& one) {
            return hasCaveat(one, {Caveat::OneLevel});
        }))
        agreement.notes << Text::tr("cases with conventional values (%1): %2.")
                               .arg(QString::number(flat), textOf(Caveat::OneLevel));
    std::set<Id> patients;
    for (const MeasuredCase& one : agreement.cases)
        patients.insert(one.entry.patientId);
    agreement.patients = patients.size();
    if (patients.size() < agreement.cases.size())
        agreement.notes << Text::tr(
            "some patients have several cases, so intervals resample patients.");
    agreement.notes.removeDuplicates();
    if (agreement.cases.size() < 3)
        return agreement;
    agreement.features.resize(agreement.cases.front().features.front().size());
    parallelFor(agreement.features.size(), progress, Text::tr("Comparing features"),
                [&](std::size_t i) { agreement.features[i] = featureAgreement(agreement, i); });
    for (const FeatureAgreement& one : agreement.features) {
        if (!std::ranges::contains(agreement.groups, one.group(), &GroupAgreement::group))
            agreement.groups.push_back(
                {one.group(), agreement.summaryOf(one.group(), &FeatureAgreement::icc)});
    }
    return agreement;
}

std::vector<Agreement> measureAgreements(Study& study, std::vector<AgreementOptions> all,
                                         const Progress& progress)
{
    std::vector<Agreement> agreements;
    std::map<Id, std::size_t> counts;
    for (AgreementOptions& options : all) {
        if (!agreements.empty())
            options.features = agreements.front().options.features;
        requireEnough(agreements.emplace_back(agreementOf(study, options, progress)));
        for (const MeasuredCase& one : agreements.back().cases)
            ++counts[one.entry.id];
    }
    std::set<Id> common;
    for (const auto& [id, count] : counts) {
        if (count == all.size())
            common.insert(id);
    }
    for (Agreement& agreement : agreements) {
        if (const std::size_t others = agreement.cases.size() - common.size()) {
            AgreementOptions fewer = agreement.options;
            fewer.within = common;
            const Agreement own = std::exchange(agreement, agreementOf(study, fewer, progress));
            agreement.empty = own.empty;
            agreement.notes = own.notes;
            agreement.notes << Text::tr(
                                   "cases left out because another model has no mask of them: %1.")
                                   .arg(others);
            requireEnough(agreement);
        }
        const std::vector<MaskSource>& sources = agreement.options.sources;
        if (const auto boxed = std::ranges::find_if(sources, &MaskSource::hasBoxFromTruth);
            boxed != sources.end())
            agreement.wholeFrame = std::make_shared<Agreement>(
                agreementOf(study,
                            {sourcesFor(boxed->name, PredictionKind::WholeFrame),
                             agreement.options.features, agreement.options.form},
                            progress));
    }
    return agreements;
}

FeatureTable stableFeatures(Study& study, const std::vector<Agreement>& agreements, double least,
                            const Progress& progress)
{
    QSet<QString> keys;
    for (std::size_t i = 0; i < agreements.front().features.size(); ++i) {
        if (std::ranges::all_of(agreements, [&](const Agreement& one) {
                return one.features[i].icc && one.features[i].icc->value >= least;
            }))
            keys << agreements.front().features[i].feature.key();
    }
    if (keys.isEmpty())
        throw Error(
            Text::tr("no feature has an ICC of at least %1. Choose a lower limit.").arg(least));
    const AgreementOptions& options = agreements.front().options;
    return featuresOfStudy(study, options.sources.front(), options.features, keys, progress);
}

} // namespace gynseg
