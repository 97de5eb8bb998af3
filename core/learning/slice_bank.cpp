#include "core/learning/slice_bank.h"

#include "core/learning/device.h"

#include <ATen/ATen.h>

#include <algorithm>
#include <iostream>
#include <numeric>

namespace gynseg {
namespace {

/// The first and the last slice of a case stand in for those beyond it.
void appendStack(std::vector<std::int64_t>& stacks, std::int64_t slice, int neighbours,
                 std::int64_t first, std::int64_t end)
{
    for (int step = -neighbours; step <= neighbours; ++step)
        stacks.push_back(std::clamp(slice + step, first, end - 1));
}

/// Does not wait for a GPU.
at::Tensor sentTo(c10::Device place, const at::Tensor& tensor)
{
    return place.is_cuda() ? tensor.pin_memory().to(place, true) : tensor;
}

} // namespace

at::Tensor withNeighbours(const at::Tensor& image, int neighbours, c10::Device place)
{
    if (neighbours == 0)
        return sentTo(place, image);
    std::vector<std::int64_t> stacks;
    for (std::int64_t slice = 0; slice < image.size(0); ++slice)
        appendStack(stacks, slice, neighbours, 0, image.size(0));
    return sentTo(place, image)
        .index_select(0, sentTo(place, at::tensor(stacks)))
        .unflatten(0, {image.size(0), -1})
        .flatten(1, 2);
}

SliceBank::SliceBank(const JobFolder& folder, const JobSpec& spec, c10::Device place)
    : m_place(place), m_neighbours(spec.recipe.neighbours), m_firstSlices{0}
{
    double bytes = 0;
    for (std::size_t i = 0; i < spec.caseFolds.size(); ++i) {
        const SafetensorsFile& file = m_files.emplace_back(folder.caseFile(i));
        const RawTensor mask = file.read("mask");
        const auto height = static_cast<int>(mask.shape.at(2));
        const auto width = static_cast<int>(mask.shape.at(3));
        for (std::int64_t row = 0; row < mask.shape.front(); ++row) {
            const auto slice = std::span(mask.bytes).subspan(row * width * height, width * height);
            m_slices.push_back({i, row, areaOf(slice, width, height)});
        }
        m_firstSlices.push_back(std::ssize(m_slices));
        bytes += static_cast<double>(mask.bytes.size() + file.entries().at("image").bytes);
    }
    if (bytes > spec.recipe.cacheGB * 1e9)
        return;
    std::vector<std::int64_t> all(m_slices.size());
    std::iota(all.begin(), all.end(), 0);
    try {
        m_resident = {read("image", all, false).to(place), read("mask", all, false).to(place)};
    } catch (const c10::Error& error) {
        if (!isOutOfMemory(error))
            throw;
        std::cerr << "Out of memory; going on with the cases on disk.\n";
    }
}

std::vector<std::int64_t> SliceBank::slicesOf(const std::vector<std::size_t>& cases) const
{
    std::vector<std::int64_t> slices;
    for (const std::size_t index : cases) {
        for (std::int64_t slice = m_firstSlices[index]; slice < m_firstSlices[index + 1]; ++slice)
            slices.push_back(slice);
    }
    return slices;
}

std::optional<FrameArea> SliceBank::tumourNear(std::int64_t slice) const
{
    const std::size_t owner = caseOf(slice);
    for (const int step : {0, -1, 1, -2, 2}) {
        if (const auto& tumour = tumourOf(
                std::clamp(slice + step, m_firstSlices[owner], m_firstSlices[owner + 1] - 1)))
            return tumour;
    }
    return std::nullopt;
}

Batch SliceBank::gather(const std::vector<std::int64_t>& slices) const
{
    std::vector<std::int64_t> stacks;
    for (const std::int64_t slice : slices) {
        const std::size_t owner = caseOf(slice);
        appendStack(stacks, slice, m_neighbours, m_firstSlices[owner], m_firstSlices[owner + 1]);
    }
    const auto rowsOf = [&](const at::Tensor& resident, const std::string& name,
                            const std::vector<std::int64_t>& rows) {
        if (streams())
            return read(name, rows, m_place.is_cuda());
        return resident.index_select(0, sentTo(m_place, at::tensor(rows)));
    };
    return {rowsOf(m_resident.images, "image", stacks)
                .unflatten(0, {std::ssize(slices), -1})
                .flatten(1, 2),
            rowsOf(m_resident.masks, "mask", slices)};
}

at::Tensor SliceBank::read(const std::string& name, const std::vector<std::int64_t>& slices,
                           bool pinned) const
{
    const c10::ScalarType type = name == "image" ? at::kHalf : at::kByte;
    std::vector<std::int64_t> shape = m_files.front().entries().at(name).shape;
    shape.front() = std::ssize(slices);
    at::Tensor rows = at::empty(shape, at::dtype(type).pinned_memory(pinned));
    for (std::size_t i = 0; i < slices.size(); ++i) {
        const Slice& slice = m_slices[slices[i]];
        m_files[slice.owner].readRows(name, slice.row, 1, rows[i].mutable_data_ptr());
    }
    return rows;
}

} // namespace gynseg
