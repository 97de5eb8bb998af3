#include "core/base/random.h"
#include "core/metrics/comparison.h"
#include "core/radiomics/features.h"
#include "core/statistics/agreement.h"
#include "core/statistics/summary.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace gynseg;
using namespace gynseg::test;

class TestMeasures : public QObject {
    Q_OBJECT

    /// A ragged region, with voxels that touch only at edges and corners.
    static Mask raggedMask()
    {
        Mask mask = boxMask(obliqueGrid(), {{3, 2, 1}, {15, 12, 5}});
        Mask(mask).forEachInside([&](const Index3& i) {
            mask.voxels[mask.geometry.offsetOf(i)] = (i[0] * 7 + i[1] * 13 + i[2] * 5) % 11 < 6;
        });
        return mask;
    }

    static void compareFeatures(const Features& features, const QMap<QString, double>& expected)
    {
        int compared = 0;
        for (const Feature& feature : features) {
            const QString key = feature.group + '_' + feature.name;
            if (expected.contains(key)) {
                QVERIFY2(std::abs(valueOf(feature.value) - expected[key]) <=
                             1e-9 * (1 + std::abs(expected[key])),
                         qPrintable(key));
                ++compared;
            }
        }
        QCOMPARE(compared, expected.size());
    }

private slots:
    void overlapOfShiftedBoxes()
    {
        const Geometry grid{.size = {10, 10, 1}, .spacing = {0.5, 2, 1}};
        const Comparison scores = compareMasks(boxMask(grid, {{0, 0, 0}, {4, 5, 1}}),
                                               boxMask(grid, {{1, 0, 0}, {6, 5, 1}}));
        // 15 pixels in both, 5 missed, 10 false, 70 in neither.
        QCOMPARE(valueOf(scores.dice), 30.0 / 45);
        QCOMPARE(valueOf(scores.jaccard), 15.0 / 30);
        QCOMPARE(valueOf(scores.sensitivity), 15.0 / 20);
        QCOMPARE(valueOf(scores.specificity), 70.0 / 80);
        QCOMPARE(valueOf(scores.ppv), 15.0 / 25);
        QCOMPARE(valueOf(scores.npv), 70.0 / 75);
        QCOMPARE(valueOf(scores.hd), 2 * 0.5);
    }

    void distancesMatchBruteForce()
    {
        // Scattered voxels are all surface.
        Random random(2);
        const Geometry grid = obliqueGrid();
        std::array masks{Mask(grid), Mask(grid)};
        for (Mask& mask : masks)
            std::ranges::generate(mask.voxels, [&] { return random.uniform() < 0.01; });
        std::vector<double> nearest;
        for (const int from : {0, 1}) {
            masks[from].forEachInside([&](const Index3& a) {
                double& best = nearest.emplace_back(1e9);
                masks[1 - from].forEachInside([&](const Index3& b) {
                    best = std::min(best, grid.toPatient().linear(toVec3(a) - toVec3(b)).length());
                });
            });
        }
        const Comparison scores = compareMasks(masks[0], masks[1]);
        COMPARE_NEAR(valueOf(scores.hd), std::ranges::max(nearest), 1e-9);
        COMPARE_NEAR(valueOf(scores.assd),
                     std::reduce(nearest.begin(), nearest.end()) / double(nearest.size()), 1e-9);
    }

    void emptyMasksLeaveFiguresUndefined()
    {
        const Mask empty(obliqueGrid());
        const Comparison missed = compareMasks(raggedMask(), empty);
        QCOMPARE(valueOf(missed.dice), 0.0);
        QVERIFY(!missed.ppv && !missed.hd95);
        QVERIFY(!compareMasks(empty, empty).dice);
        const Features features = computeFeatures(rampVolume(empty.geometry), empty, {});
        QCOMPARE(features.size(), 32U);
        QVERIFY(std::ranges::none_of(
            features, [](const Feature& feature) { return feature.value.has_value(); }));
    }

    // The expected values of these two are PyRadiomics 3.0.1's.
    void solidFeaturesMatchPyRadiomics()
    {
        compareFeatures(computeFeatures(rampVolume(obliqueGrid()), raggedMask(), {}),
                        {{"shape_Elongation", 0.799130076293},
                         {"shape_Flatness", 0.617341372908},
                         {"shape_LeastAxisLength", 11.0799682446},
                         {"shape_MajorAxisLength", 17.9478789707},
                         {"shape_Maximum2DDiameterColumn", 18.2603395368},
                         {"shape_Maximum2DDiameterRow", 19.5592049941},
                         {"shape_Maximum2DDiameterSlice", 14.8408220797},
                         {"shape_Maximum3DDiameter", 21.447668871},
                         {"shape_MeshVolume", 856},
                         {"shape_MinorAxisLength", 14.3426898911},
                         {"shape_Sphericity", 0.20200779524},
                         {"shape_SurfaceArea", 2158.23387888},
                         {"shape_SurfaceVolumeRatio", 2.52130126038},
                         {"shape_VoxelVolume", 1048},
                         {"firstorder_10Percentile", 1183.1},
                         {"firstorder_90Percentile", 4223.9},
                         {"firstorder_Energy", 2245499911},
                         {"firstorder_Entropy", 5.54099500782},
                         {"firstorder_InterquartileRange", 2359.5},
                         {"firstorder_Kurtosis", 1.64518373193},
                         {"firstorder_Maximum", 4343},
                         {"firstorder_MeanAbsoluteDeviation", 1003.25572519},
                         {"firstorder_Mean", 2703.5},
                         {"firstorder_Median", 2703.5},
                         {"firstorder_Minimum", 1064},
                         {"firstorder_Range", 3279},
                         {"firstorder_RobustMeanAbsoluteDeviation", 852.240384615},
                         {"firstorder_RootMeanSquared", 2927.56047714},
                         {"firstorder_Skewness", 0},
                         {"firstorder_TotalEnergy", 8981999644},
                         {"firstorder_Uniformity", 0.0220266884214},
                         {"firstorder_Variance", 1261698.09733}});
    }

    void planarFeaturesMatchPyRadiomics()
    {
        const Mask slice = raggedMask().cropped({{0, 0, 2}, {20, 16, 3}});
        compareFeatures(computeFeatures(rampVolume(slice.geometry), slice, {.force2d = true}),
                        {{"shape2D_Elongation", 0.759366000863},
                         {"shape2D_MajorAxisLength", 14.3632961251},
                         {"shape2D_MaximumDiameter", 14.8408220797},
                         {"shape2D_MeshSurface", 62},
                         {"shape2D_MinorAxisLength", 10.9069987377},
                         {"shape2D_Perimeter", 126.935945982},
                         {"shape2D_PerimeterSurfaceRatio", 2.04735396746},
                         {"shape2D_PixelSurface", 65},
                         {"shape2D_Sphericity", 0.219895404258}});
    }

    void agreementOfShroutAndFleissFirstTwoJudges()
    {
        const std::vector<Pair> pairs{{9, 2}, {6, 1}, {8, 4}, {7, 1}, {10, 5}, {6, 2}};
        // The table's mean squares are 281/60 for subjects, 961/12 for judges and 41/60 for error.
        COMPARE_NEAR(absoluteAgreementIcc(pairs).value_or(Estimate()).value, 24.0 / 191, 1e-12);
        COMPARE_NEAR(pearson(pairs).value_or(Estimate()).value, std::sqrt(5.0) / 3, 1e-12);
    }

    void agreementNeedsVariance()
    {
        const std::vector<Pair> flat(5, {0.1, 0.1});
        QVERIFY(!absoluteAgreementIcc(flat) && !pearson(flat));
        QCOMPARE(absoluteAgreementIcc(std::vector<Pair>{{1, 1}, {2, 2}, {4, 4}})
                     .value_or(Estimate())
                     .value,
                 1.0);
    }

    void summaryUsesSampleSdAndLinearQuartiles()
    {
        const Summary summary = summarise({7, 1, 3, 5});
        QCOMPARE(valueOf(summary.sd), std::sqrt(20.0 / 3));
        QCOMPARE(valueOf(summary.median), 4.0);
        QCOMPARE(valueOf(summary.lowerQuartile), 2.5);
    }
};

QTEST_GUILESS_MAIN(TestMeasures)
#include "test_measures.moc"
