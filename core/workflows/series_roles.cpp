#include "core/workflows/series_roles.h"

#include <QRegularExpression>
#include <algorithm>
#include <set>

namespace gynseg {
namespace {

/// Matches with case ignored, where no other letter touches the match.
QRegularExpression words(const QString& pattern)
{
    return QRegularExpression("(?<![a-z])(" + pattern + ")(?![a-z])",
                              QRegularExpression::CaseInsensitiveOption);
}

QString wordsOf(const PlannedSeries& series)
{
    return series.dicom.description + ' ' + series.stack.slices.value(0).imageType;
}

Role roleOf(const PlannedSeries& series, bool diffusionWeighted)
{
    static const auto unusable =
        words("loc|locali[sz]er|scout|survey|3-?pl(ane)?|calibration|mip|"
              "e_?adc|exp(onential)?|(col)?fa|screen ?save|phase map|field_?map");
    static const auto dixonPart =
        words(R"((?<=_)f$|(?<=\\)(f|op)|fat(?![ _-]?s)|opp|out[ _]?(of[ _]?)?phase)");
    static const auto adc = words("[a-z]*adc(map)?|apparent diff[a-z]*");
    static const auto diffusion = words("[a-z]?dwi|diff(usion)?|dti|dwibs|tracew?");
    static const auto t2 = words("t2w?(?!\\*|_?star)|t2[a-z]{0,2}se");
    static const auto notT2 = words("flair|stir|tirm|t2_?map|t1w?");
    static const auto t1 = words("t1w?|vibe|lava|e?thrive|dce");
    static const auto enhanced = words("post|gd|gad[a-z]*|ce|dce|km|contrast|dyn(amic)?|c\\+");
    static const auto plain = words("pre|precontrast|native|plain");

    const DicomSeries& dicom = series.dicom;
    const QString text = wordsOf(series);
    const double echo = series.stack.slices.front().echoTime;
    if (dicom.modality == "US")
        return Role::Ultrasound;
    if (dicom.modality != "MR" || !series.stack.slices.front().positioned)
        return Role::Other;
    if (text.contains(unusable) || series.stack.slices.front().imageType.contains("TENSOR"))
        return Role::Other;
    if (dicom.description.contains(dixonPart) ||
        series.stack.slices.front().imageType.contains(dixonPart))
        return Role::Other;
    if (text.contains(adc))
        return Role::Adc;
    if (diffusionWeighted || text.contains(diffusion))
        return Role::Dwi;
    if (!dicom.description.contains(notT2) &&
        (dicom.description.contains(t2) ||
         (dicom.spinEcho && !dicom.inversion && echo >= 60 && dicom.repetitionTime >= 1000)))
        return Role::T2;
    const bool t1Weighted =
        text.contains(t1) || (dicom.repetitionTime > 0 && dicom.repetitionTime < 900 && echo < 30);
    if (t1Weighted && !text.contains(plain) &&
        (dicom.contrast || text.contains(enhanced) || text.contains("+C", Qt::CaseInsensitive)))
        return Role::T1Contrast;
    return Role::Other;
}

Plane planeOf(const PlannedSeries& series)
{
    return series.stack.geometry.plane();
}

/// A scanner's extrapolation to a b-value that it did not acquire.
bool isCalculated(const PlannedSeries& series)
{
    static const QRegularExpression calculated("calc|comput|synth|cdwi",
                                               QRegularExpression::CaseInsensitiveOption);
    return wordsOf(series).contains(calculated);
}

/// The series with the role that scores highest; of equals, the last acquired, as a repeat
/// replaces a spoiled scan.
template <typename Score>
std::optional<std::size_t> best(const PlannedCase& planned, std::optional<Role> role, Score score)
{
    std::optional<std::size_t> found;
    const auto rank = [&](std::size_t i) {
        const PlannedSeries& series = planned.series[i];
        return std::tuple(series.stack.geometry.size[2] > 2, score(series), series.dicom.number);
    };
    for (std::size_t i = 0; i < planned.series.size(); ++i) {
        if (planned.series[i].inputs.empty() &&
            role.value_or(planned.series[i].role) == planned.series[i].role &&
            (!found || rank(i) > rank(*found)))
            found = i;
    }
    return found;
}

std::size_t derive(PlannedCase& planned, PlannedSeries::Source source,
                   std::vector<std::size_t> inputs)
{
    PlannedSeries series = planned.series[inputs.front()];
    series.source = source;
    series.inputs = std::move(inputs);
    if (source == PlannedSeries::Source::AdcFit) {
        series.role = Role::Adc;
        series.bValue.reset();
    }
    planned.series.push_back(std::move(series));
    return planned.series.size() - 1;
}

/// The main DWI and ADC, where there are any.
std::vector<std::size_t> arrangeDiffusion(PlannedCase& planned, Plane plane)
{
    auto dwi = best(planned, Role::Dwi, [&](const PlannedSeries& series) {
        const double b = series.bValue.value_or(0);
        return std::tuple(b > 0, !isCalculated(series), planeOf(series) == plane,
                          -std::abs(b - 1000));
    });
    auto adc = best(planned, Role::Adc, [&](const PlannedSeries& series) {
        return std::tuple(dwi &&
                              series.stack.geometry.coincides(planned.series[*dwi].stack.geometry),
                          planeOf(series) == plane);
    });
    if (dwi) {
        const PlannedSeries chosen = planned.series[*dwi];
        std::vector<std::size_t> sameB;
        std::vector<std::size_t> all;
        std::set<double> bValues;
        for (std::size_t i = 0; i < planned.series.size(); ++i) {
            const PlannedSeries& series = planned.series[i];
            if (series.role != Role::Dwi || !series.bValue ||
                series.dicom.uid != chosen.dicom.uid ||
                !series.stack.geometry.coincides(chosen.stack.geometry))
                continue;
            all.push_back(i);
            // The directions of one acquisition may come as 995, 1000 and 1005.
            const bool same =
                chosen.bValue && std::abs(*series.bValue - *chosen.bValue) <= 0.02 * *chosen.bValue;
            bValues.insert(same ? *chosen.bValue : *series.bValue);
            if (same)
                sameB.push_back(i);
        }
        if (sameB.size() > 1)
            dwi = derive(planned, PlannedSeries::Source::Trace, sameB);
        if (!adc && bValues.size() > 1)
            adc = derive(planned, PlannedSeries::Source::AdcFit, all);
    }
    std::vector<std::size_t> main;
    for (const auto& index : {dwi, adc}) {
        if (index)
            main.push_back(*index);
    }
    return main;
}

/// Descriptions are free text that may identify, so names come from role and plane alone.
void nameSeries(PlannedCase& planned)
{
    std::set<QString> taken;
    for (PlannedSeries& series : planned.series) {
        QString base = series.role == Role::Other ? series.dicom.modality : roleName(series.role);
        if (!series.isMain && series.role == Role::Dwi && series.bValue)
            base += " b" + QString::number(*series.bValue);
        else if (!series.isMain)
            base += ' ' + planeName(planeOf(series));
        series.name = base;
        for (int number = 2; !taken.insert(series.name).second; ++number)
            series.name = base + ' ' + QString::number(number);
    }
}

} // namespace

void proposeRoles(std::span<PlannedSeries> volumes)
{
    const bool diffusionWeighted = std::ranges::any_of(volumes, [](const PlannedSeries& series) {
        return series.stack.slices.front().bValue > 0;
    });
    for (PlannedSeries& series : volumes) {
        series.role = roleOf(series, diffusionWeighted);
        if (diffusionWeighted || series.role == Role::Dwi)
            series.bValue = series.stack.slices.front().bValue;
    }
}

std::optional<Plane> proposePlane(const std::vector<PlannedCase>& cases)
{
    std::map<Plane, std::pair<int, int>> votes;
    for (const PlannedCase& planned : cases) {
        std::set<std::pair<Role, Plane>> present;
        for (const PlannedSeries& series : planned.series)
            present.emplace(series.role, planeOf(series));
        for (const auto& [role, plane] : present) {
            votes[plane].first += role == Role::T2;
            votes[plane].second += role == Role::Dwi;
        }
    }
    const auto winner =
        std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
    return winner != votes.end() && winner->second.first > 0 ? std::optional(winner->first)
                                                             : std::nullopt;
}

void arrangeSeries(PlannedCase& planned, std::optional<Plane> plane)
{
    static const auto fatSuppressed = words(R"(fs|fat[ _-]?s[a-z]*|spair|spir|water|(?<=[_\\])w)");
    std::erase_if(planned.series,
                  [](const PlannedSeries& series) { return !series.inputs.empty(); });
    const auto t2 = best(planned, Role::T2, [&](const PlannedSeries& series) {
        const Geometry& grid = series.stack.geometry;
        const DicomSlice& slice = series.stack.slices.front();
        const bool protonDensity = slice.echoTime > 0 && slice.echoTime < 50;
        return std::tuple(planeOf(series) == plane, !protonDensity,
                          !slice.fatSaturated && !wordsOf(series).contains(fatSuppressed),
                          -std::round(20 * grid.spacing.x));
    });
    std::vector<std::size_t> main =
        arrangeDiffusion(planned, t2 ? planeOf(planned.series[*t2]) : plane.value_or(Plane::Axial));
    if (t2)
        main.insert(main.begin(), *t2);
    if (main.empty()) {
        main.push_back(best(planned, std::nullopt, [](const PlannedSeries& series) {
                           return std::tuple(series.role == Role::T1Contrast,
                                             series.stack.geometry.voxelCount());
                       }).value_or(0));
    }
    for (std::size_t i = 0; i < planned.series.size(); ++i)
        planned.series[i].isMain = std::ranges::contains(main, i);
    nameSeries(planned);
    planned.reference = planned.series[main.front()].name;
}

} // namespace gynseg
