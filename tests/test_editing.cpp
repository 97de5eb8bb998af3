#include "core/base/random.h"
#include "core/editing/brush.h"
#include "core/editing/operations.h"
#include "core/image/filters.h"
#include "core/workflows/annotation.h"
#include "tests/support/cases.h"
#include "tests/support/fixtures.h"

#include <rapidcheck.h>

#include <QTest>

using namespace gynseg;
using namespace gynseg::test;

class TestEditing : public QObject {
    Q_OBJECT

    /// Any tool, anywhere, on any plane.
    static Gesture anyEdit(MaskHistory& history, const std::vector<MaskState>& earlier)
    {
        const Geometry grid = history.mask().geometry;
        const auto number = [](int low, int high) {
            return *rc::gen::resize(100, rc::gen::inRange(low, high));
        };
        const auto point = [&] { return QPointF(number(-30, 230), number(-30, 190)) / 10; };
        Geometry plane = grid.timeAxis ? grid : grid.slicedAcross(number(0, 3));
        if (!grid.timeAxis && number(0, 4) == 0)
            plane.axes = Geometry().axes; // of another series
        const Geometry slice = sliceOf(plane, number(0, plane.size[2]));
        const Geometry scope = number(0, 2) ? grid : sliceOf(grid, number(0, grid.size[2]));
        const auto stamped = [&](const Mask& region, Paint paint) {
            return Gesture{.name = "stamp", .delta = stamp(history.mask(), region, paint)};
        };
        switch (number(0, 8)) {
        case 0:
            return stamped(regionWithin({point(), point(), point(), point()}, slice),
                           static_cast<Paint>(number(0, 3)));
        case 1:
        case 2:
            return stamped(applied(static_cast<Operation>(number(0, 7)), history.content(), scope,
                                   number(0, 5)),
                           Paint::Replace);
        case 3:
            return stamped(withIsland(history.content(), scope, grid.centre(), number(0, 2)),
                           Paint::Replace);
        case 4:
            return number(0, 4) ? restoreGesture(history, 0, *rc::gen::elementOf(earlier))
                                : noTumourGesture(history);
        default:
            BrushStroke stroke(history.canvas(), slice,
                               {.erases = number(0, 3) == 0, .spherical = number(0, 2) == 0});
            for (int points = number(1, 4); points > 0; --points)
                stroke.moveTo(point(), number(1, 12));
            return {.name = "stroke", .delta = stroke.delta()};
        }
    }

private slots:
    void dabIsRoundInMillimetresAndStaysInItsSlice()
    {
        Mask mask(obliqueGrid());
        BrushStroke(mask, sliceOf(mask.geometry, 2), {}).moveTo({10, 8}, 4);
        // A radius of 2 mm reaches two 0.8 mm columns in its own row, and one in the rows 1.25 mm
        // off.
        QCOMPARE(mask.count(), 5U + 3 + 3);
        QCOMPARE(mask.bounds().low, (Index3{8, 7, 2}));
        QCOMPARE(mask.bounds().high, (Index3{13, 10, 3}));
    }

    void fastThinStrokeHasNoGapsAndStopsAtTheEdge()
    {
        Mask mask(obliqueGrid());
        BrushStroke stroke(mask, sliceOf(mask.geometry, 0), {});
        stroke.moveTo({3, 4.3}, 0.1);
        stroke.moveTo({40, 4.3}, 0.1);
        QCOMPARE(mask, boxMask(mask.geometry, {{3, 4, 0}, {20, 5, 1}}));
    }

    void lassoThatOvershootsItsStartLeavesNoHole()
    {
        const QList<QPointF> square{{1.5, 1.5}, {6.5, 1.5}, {6.5, 6.5}, {1.5, 6.5}};
        QCOMPARE(regionWithin(square + square, sliceOf(obliqueGrid(), 0)).count(), 25U);
    }

    void distancesAreThoseOfBruteForce()
    {
        Random random(3);
        const Geometry grid = obliqueGrid();
        const Mask mask = maskWhere(grid, [&](int, int, int) { return random.uniform() < 0.01; });
        const std::vector<float> distances = distancesTo(mask);
        Box{{}, grid.size}.forEach([&](const Index3& from) {
            double nearest = 1e9;
            mask.forEachInside([&](const Index3& to) {
                nearest =
                    std::min(nearest, grid.toPatient().linear(toVec3(to) - toVec3(from)).length());
            });
            COMPARE_NEAR(distances[grid.offsetOf(from)], nearest, 1e-5);
        });
    }

    /// The model is a list of whole masks with a position in it.
    void anyEditsUndoneAndRedoneRestoreEachStateAlsoAfterARestart()
    {
        qputenv("RC_PARAMS",
                qgetenv("RC_PARAMS") +
                    (qEnvironmentVariableIsSet("RC_PARAMS") ? "" : "seed=1 max_success=60"));
        const Scratch scratch;
        const auto study = Study::openOrCreate(scratch.study());
        const std::array series{
            storeSeries(*study, "T2", rampVolume(obliqueGrid())),
            storeSeries(*study, "US", rampVolume({.size = {20, 16, 6}, .timeAxis = true}))};
        int cases = 0;
        QVERIFY(rc::check([&](bool cine) {
            const Read read{storeCase(*study, QString::number(++cases), {series[cine]}), "reader"};
            MaskHistory history(read.entry.grid());
            const auto now = [&] {
                return std::pair(history.mask().voxels, history.emptyFrames());
            };
            std::vector model{now()};
            std::vector<MaskState> earlier{{}};
            std::size_t position = 0;
            std::vector<Gesture> unsaved;
            const auto step = [&](const std::optional<Gesture>& gesture, bool possible, int by) {
                RC_ASSERT(gesture.has_value() == possible);
                if (gesture) {
                    history.apply(unsaved.emplace_back(*gesture));
                    position += by;
                }
            };
            const auto check = [&] {
                RC_ASSERT(now() == model[position]);
                RC_ASSERT(history.content() == history.mask().trimmed());
                RC_ASSERT(history.state().fromEmpty ==
                          MaskDelta::between(Mask(read.entry.grid()), history.mask()));
            };
            for (const int action : *rc::gen::container<std::vector<int>>(
                     rc::gen::resize(100, rc::gen::inRange(0, 12)))) {
                if (action < 3) {
                    step(history.undoGesture(), position > 0, -1);
                } else if (action < 5) {
                    step(history.redoGesture(), position + 1 < model.size(), 1);
                } else if (action == 5) {
                    appendGestures(*study, read, std::exchange(unsaved, {}));
                    history = loadDrawing(*study, read.entry, read.reader).history;
                } else {
                    step(anyEdit(history, earlier), true, 1);
                    model.resize(position);
                    model.push_back(now());
                    earlier.push_back(history.state());
                }
                check();
            }
            for (std::size_t left = position; left > 0; --left, check())
                step(history.undoGesture(), true, -1);
            for (std::size_t left = model.size() - 1; left > 0; --left, check())
                step(history.redoGesture(), true, 1);
        }));
    }

    void restoringAVersionGivesExactlyThatVersion()
    {
        Random random(4);
        const Geometry grid = obliqueGrid();
        for (const double share : {0.02, 0.5, 0.98}) {
            const auto noise = [&] {
                return maskWhere(grid, [&](int, int, int) { return random.uniform() < share; });
            };
            const auto stateOf = [&](const Mask& mask) {
                return MaskState{MaskDelta::between(Mask(grid), mask)};
            };
            const Mask before = noise();
            const Mask after = noise();
            QCOMPARE(restoreGesture(MaskHistory(grid, stateOf(before)), 0, stateOf(after)).delta,
                     MaskDelta::between(before, after));
        }
    }

    void deltaOfALargerMaskIsRefused()
    {
        Mask small({.size = {2, 2, 1}});
        VERIFY_CONTAINS(errorOf([&] { MaskDelta{{{3, 2}}, {}}.applyTo(small); }), "damaged");
    }
};

QTEST_GUILESS_MAIN(TestEditing)
#include "test_editing.moc"
