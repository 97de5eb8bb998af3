#include "core/base/random.h"
#include "core/editing/brush.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace gynseg;
using namespace gynseg::test;

class TestEditing : public QObject {
    Q_OBJECT

private slots:
    void dabIsRoundInMillimetresAndStaysInItsSlice()
    {
        Mask mask(obliqueGrid());
        BrushStroke(mask, mask.geometry.upright(), 2, 4, true).moveTo({10, 8});
        // A radius of 2 mm reaches two 0.8 mm columns in its own row, and one in the rows 1.25 mm
        // off.
        QCOMPARE(mask.count(), 5U + 3 + 3);
        QCOMPARE(mask.bounds().low, (Index3{8, 7, 2}));
        QCOMPARE(mask.bounds().high, (Index3{13, 10, 3}));
    }

    void fastThinStrokeHasNoGapsAndStopsAtTheEdge()
    {
        Mask mask(obliqueGrid());
        BrushStroke stroke(mask, mask.geometry, 0, 0.1, true);
        stroke.moveTo({3, 4.3});
        stroke.moveTo({40, 4.3});
        QCOMPARE(mask, boxMask(mask.geometry, {{3, 4, 0}, {20, 5, 1}}));
    }

    void strokeOnAFlippedGridLandsUnderThePointer()
    {
        Mask mask({.size = {10, 10, 3}, .axes = {{{-1, 0, 0}, {0, -1, 0}, {0, 0, 1}}}});
        BrushStroke(mask, mask.geometry.upright(), 1, 0.5, true).moveTo({1, 2});
        QCOMPARE(mask, boxMask(mask.geometry, {{8, 7, 1}, {9, 8, 2}}));
    }

    void undoAndRedoVisitEveryState()
    {
        Random random(1);
        MaskHistory history{Mask(obliqueGrid())};
        std::vector<Mask> states{history.mask()};
        for (int i = 0; i < 60; ++i) {
            BrushStroke stroke(history.canvas(), history.mask().geometry, i % 2,
                               random.uniform(1, 9), i % 3 != 2);
            for (int point = 0; point < 3; ++point)
                stroke.moveTo({random.uniform(-3, 23), random.uniform(-3, 19)});
            history.apply({.delta = MaskDelta::decode(stroke.delta().encode())});
            states.push_back(history.mask());
        }
        for (std::size_t i = states.size() - 1; i-- > 0;) {
            history.apply(history.undoGesture().value_or(Gesture()));
            QCOMPARE(history.mask(), states[i]);
        }
        QVERIFY(!history.undoGesture());
        for (std::size_t i = 1; i < states.size(); ++i) {
            history.apply(history.redoGesture().value_or(Gesture()));
            QCOMPARE(history.mask(), states[i]);
        }
        QVERIFY(!history.redoGesture());
    }

    void deltaOfALargerMaskIsRefused()
    {
        Mask small({.size = {2, 2, 1}});
        VERIFY_CONTAINS(errorOf([&] { MaskDelta{{{3, 2}}, {}}.applyTo(small); }), "damaged");
    }
};

QTEST_GUILESS_MAIN(TestEditing)
#include "test_editing.moc"
