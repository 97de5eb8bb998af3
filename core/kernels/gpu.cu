// The GPU's kernels, which NVRTC compiles when the worker first needs them. They include nothing,
// so that a machine needs no CUDA headers to run them. Maps are channels-last, in bf16 if BF16 is 1
// and else in fp16, and their channels come in groups of eight. Arithmetic is in fp32.

constexpr int threads = 512;

using Half = unsigned short;
using Offset = long long;

struct alignas(16) Group {
    unsigned pairs[4];
};

struct Eight {
    float values[8];

    __device__ float& operator[](int i) { return values[i]; }
    __device__ float operator[](int i) const { return values[i]; }
};

// tests/worker/emulated.cpp has its own of these.
#ifdef __CUDACC__
#define KERNEL extern "C" __global__ __launch_bounds__(threads) void

__device__ float fromHalf(Half bits)
{
    float value;
    asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
    return value;
}

__device__ Half rounded(float value)
{
    Half bits;
#if BF16
    asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(bits) : "f"(value));
#else
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
#endif
    return bits;
}
#endif

__device__ Eight unpacked(Group group)
{
    Eight eight;
    for (int i = 0; i < 8; ++i) {
        const unsigned pair = group.pairs[i / 2];
        eight[i] = BF16 ? __uint_as_float(i % 2 ? pair & 0xffff0000 : pair << 16)
                        : fromHalf(i % 2 ? pair >> 16 : pair);
    }
    return eight;
}

__device__ Group packed(const Eight& eight)
{
    Group group{};
    for (int i = 0; i < 8; ++i)
        group.pairs[i / 2] |= unsigned(rounded(eight[i])) << i % 2 * 16;
    return group;
}

__device__ Offset threadNumber()
{
    return Offset(blockIdx.x) * threads + threadIdx.x;
}

/// Each row of the grid takes a slab of one, two or four groups, and a thread keeps to one group.
/// Sums are taken in a fixed order.
struct Slab {
    static constexpr int sumCount = 64; ///< two for each channel of the widest slab

    __device__ explicit Slab(int channels)
        : groups(channels / 8), width(groups / gridDim.y), lane(threadIdx.x % width),
          group(blockIdx.y * width + lane)
    {
    }

    template <typename Work>
    __device__ void forEachPixel(int pixels, Work work) const
    {
        const int step = gridDim.x * threads / width;
#pragma unroll 2
        for (int pixel = (blockIdx.x * threads + threadIdx.x) / width; pixel < pixels;
             pixel += step)
            work(pixel, Offset(pixel) * groups + group);
    }

    /// Adds up the threads' two sums for each channel, into this block's row of `partial`.
    __device__ void storeSums(Eight first, Eight second, float* partial) const
    {
        __shared__ float ofWarps[threads / 32][sumCount];
        for (int apart = 16; apart >= width; apart /= 2) {
            for (int i = 0; i < 8; ++i) {
                first[i] += __shfl_xor_sync(~0U, first[i], apart);
                second[i] += __shfl_xor_sync(~0U, second[i], apart);
            }
        }
        if (threadIdx.x % 32 < width) {
            for (int i = 0; i < 8; ++i) {
                ofWarps[threadIdx.x / 32][16 * lane + i] = first[i];
                ofWarps[threadIdx.x / 32][16 * lane + 8 + i] = second[i];
            }
        }
        __syncthreads();
        if (threadIdx.x >= 16 * width)
            return;
        float sum = 0;
        for (const auto& row : ofWarps)
            sum += row[threadIdx.x];
        partial[(blockIdx.y * gridDim.x + blockIdx.x) * sumCount + threadIdx.x] = sum;
    }

    /// What all blocks of an equal grid have stored: this group's eight first sums, then its
    /// second.
    __device__ const float* totals(const float* partial) const
    {
        constexpr int rows = threads / sumCount;
        __shared__ float sums[rows][sumCount];
        const int column = threadIdx.x % sumCount;
        float sum = 0;
        if (column < 16 * width) {
#pragma unroll 4
            for (int block = threadIdx.x / sumCount; block < gridDim.x; block += rows)
                sum += partial[(blockIdx.y * gridDim.x + block) * sumCount + column];
        }
        sums[threadIdx.x / sumCount][column] = sum;
        __syncthreads();
        if (threadIdx.x < sumCount) {
            for (int row = 1; row < rows; ++row)
                sums[0][column] += sums[row][column];
        }
        __syncthreads();
        return sums[0] + 16 * lane;
    }

    __device__ Eight own(const float* perChannel) const
    {
        Eight eight;
        for (int i = 0; i < 8; ++i)
            eight[i] = perChannel[8 * group + i];
        return eight;
    }

    /// True in one thread for each group.
    __device__ bool leads() const { return blockIdx.x == 0 && threadIdx.x < width; }

    int groups, width, lane, group;
};

__device__ Group finished(Eight values, const Group* shortcut, Offset at, float slope)
{
    const Eight added = shortcut ? unpacked(shortcut[at]) : Eight{};
    for (int i = 0; i < 8; ++i) {
        values[i] += added[i];
        values[i] *= values[i] > 0 ? 1 : slope;
    }
    return packed(values);
}

/// The rows of a batch norm's statistics that are kept for the way back.
enum Row { Mean, InverseSd, Gain, Shift };

/// They are taken about one of the values, since a mean far from zero would spoil the variance.
KERNEL sumMoments(const Group* __restrict__ values, int pixels, int channels, float* partial)
{
    const Slab slab(channels);
    const Eight centre = unpacked(values[Offset(pixels / 2) * slab.groups + slab.group]);
    Eight sum{}, squares{};
    slab.forEachPixel(pixels, [&](int, Offset at) {
        const Eight x = unpacked(values[at]);
        for (int i = 0; i < 8; ++i) {
            sum[i] += x[i] - centre[i];
            squares[i] += (x[i] - centre[i]) * (x[i] - centre[i]);
        }
    });
    slab.storeSums(sum, squares, partial);
}

KERNEL normalise(const Group* __restrict__ values, int pixels, int channels, const float* partial,
                 const float* bias, const float* scale, const float* offset, float* runningMean,
                 float* runningVariance, float momentum, float epsilon,
                 const Group* __restrict__ shortcut, float slope, float* statistics,
                 Group* __restrict__ results)
{
    const Slab slab(channels);
    const Eight centre = unpacked(values[Offset(pixels / 2) * slab.groups + slab.group]);
    Eight gain = slab.own(scale), shift = slab.own(offset);
    const float* sums = slab.totals(partial);
    const float share = 1.0F / pixels;
    Eight mean, variance, inverseSd;
    for (int i = 0; i < 8; ++i) {
        const float moved = sums[i] * share;
        mean[i] = centre[i] + moved;
        variance[i] = fmaxf(sums[8 + i] * share - moved * moved, 0);
        inverseSd[i] = rsqrtf(variance[i] + epsilon);
        gain[i] *= inverseSd[i];
        shift[i] -= mean[i] * gain[i];
    }
    if (slab.leads()) {
        const Eight added = bias ? slab.own(bias) : Eight{};
        const Eight oldMean = slab.own(runningMean), oldVariance = slab.own(runningVariance);
        const float unbiased = pixels / fmaxf(pixels - 1, 1);
        for (int i = 0; i < 8; ++i) {
            const int channel = 8 * slab.group + i;
            statistics[Mean * channels + channel] = mean[i];
            statistics[InverseSd * channels + channel] = inverseSd[i];
            statistics[Gain * channels + channel] = gain[i];
            statistics[Shift * channels + channel] = shift[i];
            // One pass that overflows in fp16 must not spoil them for good.
            if (!isfinite(mean[i] + variance[i]))
                continue;
            runningMean[channel] = oldMean[i] + momentum * (mean[i] + added[i] - oldMean[i]);
            runningVariance[channel] =
                oldVariance[i] + momentum * (variance[i] * unbiased - oldVariance[i]);
        }
    }
    slab.forEachPixel(pixels, [&](int, Offset at) {
        Eight x = unpacked(values[at]);
        for (int i = 0; i < 8; ++i)
            x[i] = fmaf(x[i], gain[i], shift[i]);
        results[at] = finished(x, shortcut, at, slope);
    });
}

/// Takes a gradient back through the activation. Without a shortcut, `results` is null, because the
/// values tell the sign.
struct Activation {
    __device__ Activation(const Slab& slab, const float* statistics, const Group* outputs,
                          float leak)
        : gain(slab.own(statistics + Gain * 8 * slab.groups)),
          shift(slab.own(statistics + Shift * 8 * slab.groups)), results(outputs), slope(leak)
    {
    }

    __device__ Eight back(Eight gradient, const Eight& values, Offset at) const
    {
        Eight y;
        if (results)
            y = unpacked(results[at]);
        else
            for (int i = 0; i < 8; ++i)
                y[i] = fmaf(values[i], gain[i], shift[i]);
        for (int i = 0; i < 8; ++i)
            gradient[i] *= y[i] > 0 ? 1 : slope;
        return gradient;
    }

    Eight gain, shift;
    const Group* results;
    float slope;
};

KERNEL sumGradient(const Group* __restrict__ values, int pixels, int channels,
                   const float* statistics, const Group* __restrict__ results, float slope,
                   const Group* __restrict__ byResults, float* partial)
{
    const Slab slab(channels);
    const Activation activation(slab, statistics, results, slope);
    const Eight mean = slab.own(statistics + Mean * channels);
    Eight sum{}, alongValues{};
    slab.forEachPixel(pixels, [&](int, Offset at) {
        const Eight x = unpacked(values[at]);
        const Eight gradient = activation.back(unpacked(byResults[at]), x, at);
        for (int i = 0; i < 8; ++i) {
            sum[i] += gradient[i];
            alongValues[i] += gradient[i] * (x[i] - mean[i]);
        }
    });
    slab.storeSums(sum, alongValues, partial);
}

/// `byParameters` has a row each for the scale, the offset and the bias, which the mean cancels.
KERNEL spreadGradient(const Group* __restrict__ values, int pixels, int channels,
                      const float* statistics, const Group* __restrict__ results, float slope,
                      const Group* __restrict__ byResults, const float* partial,
                      float* byParameters, Group* __restrict__ byValues,
                      Group* __restrict__ byShortcut)
{
    const Slab slab(channels);
    const Activation activation(slab, statistics, results, slope);
    const Eight mean = slab.own(statistics + Mean * channels);
    const Eight inverseSd = slab.own(statistics + InverseSd * channels);
    const float* sums = slab.totals(partial);
    const float share = 1.0F / pixels;
    Eight ofValue, constant;
    for (int i = 0; i < 8; ++i) {
        ofValue[i] = -activation.gain[i] * sums[8 + i] * share * inverseSd[i] * inverseSd[i];
        constant[i] = -activation.gain[i] * sums[i] * share - ofValue[i] * mean[i];
        if (slab.leads()) {
            byParameters[8 * slab.group + i] = sums[8 + i] * inverseSd[i];
            byParameters[channels + 8 * slab.group + i] = sums[i];
            byParameters[2 * channels + 8 * slab.group + i] = 0;
        }
    }
    slab.forEachPixel(pixels, [&](int, Offset at) {
        const Eight x = unpacked(values[at]);
        Eight gradient = activation.back(unpacked(byResults[at]), x, at);
        if (byShortcut)
            byShortcut[at] = packed(gradient);
        for (int i = 0; i < 8; ++i)
            gradient[i] = activation.gain[i] * gradient[i] + ofValue[i] * x[i] + constant[i];
        byValues[at] = packed(gradient);
    });
}

KERNEL project(const Group* values, int pixels, int channels, const float* weight,
               const float* bias, float* results)
{
    const Offset pixel = threadNumber();
    if (pixel >= pixels)
        return;
    float sum = *bias;
    for (int group = 0; group < channels / 8; ++group) {
        const Eight x = unpacked(values[pixel * (channels / 8) + group]);
        for (int i = 0; i < 8; ++i)
            sum += x[i] * weight[8 * group + i];
    }
    results[pixel] = sum;
}

KERNEL spreadProjection(const Group* __restrict__ values, int pixels, int channels,
                        const float* weight, const float* __restrict__ byResults, float* partial,
                        Group* __restrict__ byValues)
{
    const Slab slab(channels);
    const Eight weights = slab.own(weight);
    Eight byWeight{}, byBias{};
    slab.forEachPixel(pixels, [&](int pixel, Offset at) {
        Eight x = unpacked(values[at]);
        const float gradient = byResults[pixel];
        for (int i = 0; i < 8; ++i) {
            byWeight[i] += gradient * x[i];
            x[i] = gradient * weights[i];
        }
        byBias[0] += gradient;
        byValues[at] = packed(x);
    });
    slab.storeSums(byWeight, byBias, partial);
}

// These take one thread for each of the `count` groups of their results.

KERNEL finish(Group* values, int count, int groups, const Group* bias, const Group* shortcut,
              float slope)
{
    const int at = blockIdx.x * threads + threadIdx.x;
    if (at >= count)
        return;
    Eight x = unpacked(values[at]);
    const Eight added = unpacked(bias[at % groups]);
    for (int i = 0; i < 8; ++i)
        x[i] += added[i];
    values[at] = finished(x, shortcut, at, slope);
}

KERNEL addDoubled(const Group* coarse, const Group* fine, int count, int groups, int width,
                  Group* results)
{
    const int at = blockIdx.x * threads + threadIdx.x;
    if (at >= count)
        return;
    const int pixel = at / groups;
    const int source = pixel / width / 2 * (width / 2) + pixel % width / 2;
    results[at] = finished(unpacked(coarse[source * groups + at % groups]), fine, at, 1);
}

/// `width` is that of the results.
KERNEL sumFours(const Group* fine, int count, int groups, int width, Group* results)
{
    const int at = blockIdx.x * threads + threadIdx.x;
    if (at >= count)
        return;
    const int pixel = at / groups;
    const int corner = pixel / width * 4 * width + pixel % width * 2;
    Eight sum{};
    for (int tap = 0; tap < 4; ++tap) {
        const Eight x =
            unpacked(fine[(corner + tap / 2 * 2 * width + tap % 2) * groups + at % groups]);
        for (int i = 0; i < 8; ++i)
            sum[i] += x[i];
    }
    results[at] = packed(sum);
}

// These turn planes of fp16 into a network's input, with one thread for each pixel. Channels of
// zeros fill the last group.

/// If `mirror` is set, the mirrored samples follow the others.
KERNEL interleave(const Half* planes, int samples, int channels, int height, int width, int mirror,
                  Group* results)
{
    const int area = height * width, groups = (channels + 7) / 8;
    const int pixel = blockIdx.x * threads + threadIdx.x;
    if (pixel >= samples * area)
        return;
    const Half* source = planes + Offset(pixel / area) * channels * area + pixel % area;
    const Offset mirrored = Offset(samples) * area + pixel + width - 1 - 2 * (pixel % width);
    for (int group = 0; group < groups; ++group) {
        Eight x;
        for (int i = 0; i < 8; ++i)
            x[i] = 8 * group + i < channels ? fromHalf(source[(8 * group + i) * area]) : 0;
        results[Offset(pixel) * groups + group] = packed(x);
        if (mirror)
            results[mirrored * groups + group] = packed(x);
    }
}

/// Bilinear interpolation at one place of planes that are zero beyond their edges.
struct Taps {
    __device__ Taps(float x, float y, int height, int width)
    {
        const float left = floorf(x), top = floorf(y);
        for (int tap = 0; tap < 4; ++tap) {
            const float column = left + tap % 2, row = top + tap / 2;
            const bool inside = column >= 0 && column < width && row >= 0 && row < height;
            places[tap] = inside ? int(row) * width + int(column) : 0;
            weights[tap] = inside ? (1 - fabsf(x - column)) * (1 - fabsf(y - row)) : 0;
        }
    }

    static __device__ float valueOf(Half bits) { return fromHalf(bits); }
    static __device__ float valueOf(unsigned char share) { return share * (1.0F / 255); }
    static __device__ float valueOf(float value) { return value; }

    template <typename Number>
    __device__ float of(const Number* plane) const
    {
        float sum = 0;
        for (int tap = 0; tap < 4; ++tap)
            sum += weights[tap] * valueOf(plane[places[tap]]);
        return sum;
    }

    int places[4];
    float weights[4];
};

/// The arguments from `angle` to `noise` are those of a Variation, and null where it has none.
KERNEL vary(const Half* __restrict__ images, const unsigned char* masks, const float* boxes,
            int channels, int storedHeight, int storedWidth, const float* angle, const float* zoom,
            const float* stretch, const float* side, const float* across, const float* down,
            const float* warp, const float* __restrict__ gain, const float* __restrict__ offset,
            const float* __restrict__ shading, const float* noiseLevel,
            const float* __restrict__ noise, int sequences, int knots, int height, int width,
            Group* __restrict__ results, float* resultMasks)
{
    const int sample = blockIdx.y, pixel = blockIdx.x * threads + threadIdx.x;
    if (pixel >= height * width)
        return;
    const int column = pixel % width, row = pixel / width;
    const Taps smooth(column * (knots - 1.0F) / (width - 1), row * (knots - 1.0F) / (height - 1),
                      knots, knots);
    float x = (2 * column + 1.0F) / width - 1, y = (2 * row + 1.0F) / height - 1;
    if (angle) {
        const float aspect = float(width) / height;
        const float u =
            x * __expf(zoom[sample] + stretch[sample]) * (side && side[sample] < 0 ? -1 : 1);
        const float v = y * __expf(zoom[sample]);
        const float cos = __cosf(angle[sample]), sin = __sinf(angle[sample]);
        x = u * cos + across[sample] - v * sin / aspect;
        y = u * sin * aspect + down[sample] + v * cos;
    }
    if (warp) {
        x += smooth.of(warp + 2 * sample * knots * knots);
        y += smooth.of(warp + (2 * sample + 1) * knots * knots);
    }
    if (boxes) {
        x = (x + 1) * boxes[4 * sample + 1] + 2 * boxes[4 * sample] - 1;
        y = (y + 1) * boxes[4 * sample + 3] + 2 * boxes[4 * sample + 2] - 1;
    }
    const Taps taps(((x + 1) * storedWidth - 1) / 2, ((y + 1) * storedHeight - 1) / 2, storedHeight,
                    storedWidth);
    const Offset storedArea = storedHeight * storedWidth,
                 at = Offset(sample) * height * width + pixel;
    resultMasks[at] = taps.of(masks + sample * storedArea);
    const int groups = (channels + 7) / 8;
    for (int group = 0, sequence = 0; group < groups; ++group) {
        Eight values{};
        for (int i = 0; i < 8; ++i) {
            const int channel = 8 * group + i, own = sample * sequences + sequence;
            if (channel >= channels)
                continue;
            values[i] = taps.of(images + (sample * channels + channel) * storedArea);
            if (gain)
                values[i] = values[i] * __expf(gain[own]) + offset[own];
            if (shading)
                values[i] += smooth.of(shading + own * knots * knots);
            if (noise)
                values[i] += noiseLevel[sample] * noise[channel * height * width + pixel];
            sequence = sequence + 1 == sequences ? 0 : sequence + 1;
        }
        results[at * groups + group] = packed(values);
    }
}
