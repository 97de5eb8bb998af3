#include "core/formats/dicom_stacks.h"

#include "core/base/error.h"

#include <algorithm>
#include <map>

namespace gynseg {
namespace {

using Slices = QList<DicomSlice>;
/// The slices at each position, in the order in which they were acquired.
using Positions = QList<Slices>;

constexpr double samePosition = 0.02; // mm

bool parallel(const DicomSlice& a, const DicomSlice& b)
{
    if (!a.positioned || !b.positioned)
        return a.pixels.path == b.pixels.path;
    const Geometry& first = a.geometry;
    const Geometry& second = b.geometry;
    return first.size == second.size && (first.axes[0] - second.axes[0]).length() < 1e-3 &&
           (first.axes[1] - second.axes[1]).length() < 1e-3 &&
           std::abs(first.spacing.x / second.spacing.x - 1) < 1e-3 &&
           std::abs(first.spacing.y / second.spacing.y - 1) < 1e-3;
}

template <typename Same>
QList<Slices> groupsOf(const Slices& slices, Same same)
{
    QList<Slices> groups;
    for (const DicomSlice& slice : slices) {
        const auto group = std::ranges::find_if(
            groups, [&](const Slices& members) { return same(members.front(), slice); });
        (group == groups.end() ? groups.emplaceBack() : *group) << slice;
    }
    return groups;
}

Positions positionsOf(Slices slices)
{
    const Vec3 normal = slices.front().geometry.axes[2];
    const auto height = [&](const DicomSlice& slice) { return slice.geometry.origin.dot(normal); };
    std::ranges::sort(slices, {}, height);
    Positions positions;
    for (const DicomSlice& slice : slices) {
        if (positions.isEmpty() || height(slice) - height(positions.back().front()) > samePosition)
            positions.emplaceBack();
        positions.back() << slice;
    }
    for (Slices& repeats : positions) {
        std::ranges::sort(repeats, {}, [](const DicomSlice& slice) {
            return std::tie(slice.timePoint, slice.instanceNumber, slice.pixels.frame,
                            slice.instanceUid);
        });
    }
    return positions;
}

DicomStack stackOf(const Slices& slices)
{
    DicomStack stack{slices.front().geometry, slices};
    Geometry& grid = stack.geometry;
    grid.size[2] = static_cast<int>(slices.size());
    grid.timeAxis = !slices.front().positioned && slices.size() > 1;
    if (!slices.front().positioned || slices.size() == 1)
        return stack;

    grid.spacing.z =
        (slices.back().geometry.origin - grid.origin).dot(grid.axes[2]) / (grid.size[2] - 1);
    const AffineMap toIndex = grid.toPatient().inverse();
    for (int i = 0; i < grid.size[2]; ++i) {
        const Vec3 index = toIndex(slices[i].geometry.origin);
        if (std::abs(index.z - i) > 0.1) {
            throw Error(Text::tr("its %1 slices are unevenly spaced, so some are missing. Export "
                                 "the whole series again.")
                            .arg(slices.size()));
        }
        if (std::hypot(index.x, index.y) > 0.5) {
            throw Error(Text::tr("its slices are shifted against each other. Export it again as "
                                 "one straight stack."));
        }
    }
    return stack;
}

void appendStacks(const Slices& slices, std::vector<DicomStack>& stacks)
{
    if (!slices.front().positioned) {
        stacks.push_back(stackOf(slices));
        return;
    }
    const qsizetype positionCount = positionsOf(slices).size();
    const bool repeated = positionCount < slices.size();
    const auto sameKind = [&](const DicomSlice& a, const DicomSlice& b) {
        // Siemens' effective b-values differ by a few units from slice to slice.
        const bool sameB =
            a.bValue.has_value() == b.bValue.has_value() &&
            std::abs(a.bValue.value_or(0) - b.bValue.value_or(0)) <= 0.01 * a.bValue.value_or(0);
        return !repeated ||
               (sameB && a.imageType == b.imageType && std::abs(a.echoTime - b.echoTime) < 0.3);
    };
    for (const Slices& kind : groupsOf(slices, sameKind)) {
        const Positions positions = positionsOf(kind);
        const auto [fewest, most] = std::ranges::minmax(positions, {}, &Slices::size);
        if (positions.size() != positionCount || fewest.size() != most.size()) {
            throw Error(Text::tr("some of its %1 slice positions have more images than others, so "
                                 "a slice is missing or doubled. Export the whole series again.")
                            .arg(positionCount));
        }
        for (qsizetype repeat = 0; repeat < most.size(); ++repeat) {
            Slices volume;
            for (const Slices& repeats : positions)
                volume << repeats[repeat];
            stacks.push_back(stackOf(volume));
        }
    }
}

} // namespace

std::vector<DicomStack> stackSlices(const QList<DicomSlice>& slices)
{
    std::vector<DicomStack> stacks;
    for (const Slices& group : groupsOf(slices, parallel))
        appendStacks(group, stacks);
    std::ranges::stable_sort(stacks, {}, [](const DicomStack& stack) {
        const DicomSlice& first = stack.slices.front();
        return std::tie(first.bValue, first.timePoint, first.instanceNumber);
    });
    return stacks;
}

} // namespace gynseg
