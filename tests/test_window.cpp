#include "core/image/resample.h"
#include "core/phantoms/cohort.h"
#include "core/workflows/import.h"
#include "tests/support/driving.h"
#include "tests/support/fixtures.h"
#include "ui/shell/main_window.h"
#include "ui/shell/theme.h"
#include "ui/training/loss_chart.h"
#include "ui/viewer/viewer.h"

#include <QAbstractItemModel>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFile>
#include <QMessageBox>
#include <QSpinBox>
#include <QTableView>
#include <QTest>
#include <QtWidgets>

using namespace gynseg;
using namespace gynseg::test;

class TestWindow : public QObject {
    Q_OBJECT

    static void show(MainWindow& window)
    {
        window.resize(1366, 768);
        window.show();
    }

    static QString caption(QWidget& window) { return shown<QLabel>(window, "caption").text(); }

    static SliceView& view(QWidget& window, int index)
    {
        return *shown<Viewer>(window).findChildren<SliceView*>().at(index);
    }

    /// Drags the left button between two voxels.
    static void stroke(SliceView& view, const QPointF& from, const QPointF& to)
    {
        drag(view, Qt::LeftButton, view.gridToWidget().map(from), view.gridToWidget().map(to));
    }

    /// As another process would find it.
    static Mask storedDrawing(const Scratch& scratch, const QString& name)
    {
        const auto study = Study::open(scratch.study());
        return loadDrawing(*study, caseNamed(*study, name), currentUser()).history.mask();
    }

    static void importByDropping(MainWindow& window, const QString& path)
    {
        drop(window, path);
        click(window, "accept");
        shown<QLabel>(window, "messageText");
    }

    static void openPhantom(MainWindow& window, const Scratch& scratch)
    {
        if (!Study::exists(scratch.study())) {
            writeMrPhantom(scratch.path("in"), 0, 1);
            importPaths(scratch.study(), {scratch.path("in")}, {}, {});
        }
        show(window);
        window.openStudy(scratch.study());
        shown<Viewer>(window);
    }

private slots:
    void initTestCase() { applyTheme(); }

    void studyRunsFromImportToReview()
    {
        const Scratch scratch;
        MainWindow window;
        show(window);
        press(window, Qt::Key_N, Qt::ControlModifier);
        choosePath(window, scratch.study());
        const auto& cases = shown<QTableView>(window, "cases");

        importByDropping(window, scratch.writeDiscCohort(30, 5));
        QTRY_COMPARE(cases.model()->rowCount(), 30);
        click(window, "dismiss");
        importByDropping(
            window,
            scratch.write("discs/more.csv",
                          QByteArray("case,split,US\nunread,test,29.png\nlost,test,absent.png")));
        VERIFY_CONTAINS(shown<QLabel>(window, "messageText").text(), "skipped: 1");
        QTRY_COMPARE(cases.model()->rowCount(), 31);

        // Paint and approve a row of 11 pixels, 3 high, with round ends that add 3 each.
        QTest::keyClicks(&shown<QLineEdit>(window, "search"), "UNREAD\r");
        QCOMPARE(cases.model()->rowCount(), 1);
        QTRY_VERIFY(caption(window).startsWith("unread"));
        press(window, Qt::Key_1);
        shown<QDoubleSpinBox>(window, "brushSize").setValue(3);
        stroke(view(window, 0), {20, 30}, {30, 30});
        const auto study = Study::open(scratch.study());
        const Mask painted =
            boxMask(caseNamed(*study, "unread").grid(), {{19, 29, 0}, {32, 32, 1}});
        QTRY_COMPARE(storedDrawing(scratch, "unread"), painted);
        QTRY_VERIFY(caption(window).contains("39 pixels"));
        press(window, Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE(cases.model()->index(0, 2).data(), "approved");
        const Case approved = caseNamed(*study, "unread");
        QCOMPARE(loadVersion(*study, approved, approved.groundTruth), painted);

        press(window, Qt::Key_2, Qt::ControlModifier);
        shown<QSpinBox>(window, "folds").setValue(2);
        shown<QDoubleSpinBox>(window, "minutes").setValue(0);
        shown<QLineEdit>(window, "changes").setText(tinyRecipe().join(' ') + " steps=200");
        click(window, "startTraining");
        QTRY_VERIFY_WITH_TIMEOUT(shown<QLabel>(window, "jobState").text().startsWith("Done"),
                                 120'000);
        QTRY_COMPARE(shown<LossChart>(window).itemList(QwtPlotItem::Rtti_PlotCurve).size(), 4);

        // The painted line is nothing like the disc under it, so that case comes first.
        press(window, Qt::Key_3, Qt::ControlModifier);
        auto& scores = shown<QTableView>(window, "scores");
        const auto cell = [&](int row, int column) {
            return scores.model()->index(row, column).data().toString();
        };
        QCOMPARE(scores.model()->rowCount(), 6);
        QCOMPARE(cell(0, 0), "unread");
        QCOMPARE_GT(cell(1, 1).toDouble(), 0.85);
        QTRY_VERIFY(caption(window).startsWith("unread"));
        const std::vector<Overlay> overlays = shown<Viewer>(window).state().overlays();
        QCOMPARE(*overlays.at(0).mask, painted.trimmed());
        const Mask predicted = resampled(*overlays.at(1).mask, approved.grid());
        const auto both = static_cast<double>(predicted.cropped(painted.bounds()).count());
        COMPARE_NEAR(cell(0, 1).toDouble(),
                     2 * both / (39 + static_cast<double>(predicted.count())), 0.0005);
        QTest::mouseClick(scores.viewport(), Qt::LeftButton, {},
                          scores.visualRect(scores.model()->index(2, 0)).center());
        QTRY_VERIFY(caption(window).startsWith(cell(2, 0)));

        press(window, Qt::Key_4, Qt::ControlModifier);
        const QAbstractItemModel& features = *shown<QTableView>(window, "features").model();
        const QJsonValue printed =
            runGynseg({"agreement", scratch.study(), "--model", "model-1"}).json["features"];
        QCOMPARE(features.rowCount(), 97);
        COMPARE_NEAR(features.index(7, 1).data().toDouble(), printed[7]["icc"].toDouble(), 0.0005);
    }

    void viewsAreLinkedUnderOneMaskAndUndoSurvivesARestart()
    {
        const Scratch scratch;
        {
            MainWindow window;
            openPhantom(window, scratch);
            QCOMPARE(view(window, 2).sequence()->name(), "ADC");
            const double scale = view(window, 0).gridToWidget().m11();
            const QPointF centre = shown<Viewer>(window).state().acquired().centre;
            drag(view(window, 1), Qt::RightButton, {100, 100}, {100, 160});
            drag(view(window, 2), Qt::MiddleButton, {100, 100}, {120, 90});
            QCOMPARE_GT(view(window, 0).gridToWidget().m11(), scale * 1.3);
            QCOMPARE_NE(shown<Viewer>(window).state().acquired().centre, centre);
            press(window, Qt::Key_Up);

            const Window t2 = shown<Viewer>(window).state().windowOf(*view(window, 0).sequence());
            const Window dwi = shown<Viewer>(window).state().windowOf(*view(window, 1).sequence());
            drag(view(window, 0), Qt::LeftButton, {100, 100}, {150, 100});
            QCOMPARE_GT(shown<Viewer>(window).state().windowOf(*view(window, 0).sequence()).width,
                        t2.width);
            QCOMPARE(shown<Viewer>(window).state().windowOf(*view(window, 1).sequence()), dwi);

            // Strokes in the ADC and DWI views land on the T2's voxels.
            press(window, Qt::Key_1);
            shown<QDoubleSpinBox>(window, "brushSize").setValue(0.5);
            stroke(view(window, 2), {100, 90}, {109, 90});
            press(window, Qt::Key_2);
            stroke(view(window, 1), {106, 90}, {112, 90});
        }
        const Geometry grid = storedDrawing(scratch, "P0001-MR1").geometry;
        QCOMPARE(storedDrawing(scratch, "P0001-MR1"), boxMask(grid, {{100, 90, 6}, {106, 91, 7}}));

        MainWindow window;
        openPhantom(window, scratch);
        press(window, Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(storedDrawing(scratch, "P0001-MR1"),
                     boxMask(grid, {{100, 90, 6}, {110, 91, 7}}));
        press(window, Qt::Key_Y);
        QTRY_COMPARE(storedDrawing(scratch, "P0001-MR1").count(), 6U);
    }

    void strokeIsKeptWhileTheStudyIsGoneAndSavedWhenItReturns()
    {
        const Scratch scratch;
        MainWindow window;
        openPhantom(window, scratch);
        QVERIFY(QDir().rename(scratch.study(), scratch.path("away")));
        press(window, Qt::Key_1);
        shown<QDoubleSpinBox>(window, "brushSize").setValue(0.5);
        stroke(view(window, 0), {100, 90}, {104, 90});
        const QLabel& alarm = shown<QLabel>(window, "unsaved");
        VERIFY_CONTAINS(alarm.text(), "Check that the folder is there");
        QVERIFY(!window.close());
        shown<QMessageBox>(window).reject();

        QVERIFY(!QFile::exists(scratch.study()));
        QVERIFY(QDir().rename(scratch.path("away"), scratch.study()));
        QTRY_COMPARE(storedDrawing(scratch, "P0001-MR1").count(), 5U);
        QTRY_VERIFY(!alarm.isVisible());
    }

    void trainingShowsTimeLeftAndCanBeCancelled()
    {
        const Scratch scratch;
        importPaths(scratch.study(), {scratch.writeDiscCohort(8, 1)}, {}, {});
        MainWindow window;
        show(window);
        window.openStudy(scratch.study());
        shown<Viewer>(window);
        press(window, Qt::Key_2, Qt::ControlModifier);
        click(window, "startTraining");
        const QLabel& state = shown<QLabel>(window, "jobState");
        QTRY_VERIFY_WITH_TIMEOUT(
            !shown<LossChart>(window).itemList(QwtPlotItem::Rtti_PlotCurve).isEmpty(), 120'000);
        QTRY_VERIFY(state.text().contains("s left"));
        click(window, "cancelJob");
        click(window, "accept");
        QTRY_COMPARE_WITH_TIMEOUT(state.text(), "Cancelled.", 60'000);
        QVERIFY(listModels(*Study::open(scratch.study())).empty());
    }
};

QTEST_MAIN(TestWindow)
#include "test_window.moc"
