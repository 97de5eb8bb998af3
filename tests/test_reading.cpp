#include "core/base/files.h"
#include "core/workflows/annotation.h"
#include "tests/support/desk.h"
#include "ui/shell/shortcut_sheet.h"
#include "ui/shell/theme.h"

#include <QKeySequenceEdit>
#include <QListWidget>
#include <QTableWidget>

using namespace gynseg;
using namespace gynseg::test;

class TestReading : public QObject {
    Q_OBJECT

    /// Cases "a", "b" and so on.
    static void storeCohort(const Scratch& scratch, int count, const Geometry& grid = obliqueGrid())
    {
        const auto study = Study::openOrCreate(scratch.study());
        const std::vector series{storeSeries(*study, "T2", rampVolume(grid)),
                                 storeSeries(*study, "ADC", rampVolume(grid))};
        for (int i = 0; i < count; ++i)
            storeCase(*study, QChar('a' + i), series);
    }

    /// Paints the voxels from (x, y) to (x + length - 1, y).
    static void paintRow(Desk& desk, int x, int y, int length)
    {
        desk.key(Qt::Key_1);
        desk.set("brushSize", 0.5);
        desk.dragThrough({QPointF(x, y), QPointF(x + length - 1, y)});
    }

    static QStringList states(const Scratch& scratch)
    {
        QStringList all;
        for (const QJsonValue one :
             runGynseg({"worklist", "list", scratch.study()}).json["cases"].toArray())
            all << one["state"].toString();
        return all;
    }

    static Mask truthOf(Study& study, const QString& name,
                        const QString& structure = tumourStructure)
    {
        const Case entry = caseNamed(study, name);
        return loadVersion(study, entry, groundTruthOf(study, entry.id, structure));
    }

    static void nameStructure(Desk& desk, const QString& choice, const QString& name)
    {
        desk.pick(shown<QComboBox>(desk.window, "structure"), choice);
        shown<QComboBox>(desk.window, "structureName").setCurrentText(name);
        click(desk.window, "accept");
    }

private slots:
    void initTestCase() { applyTheme(); }

    void worklistGoesOnAndComesBackToWhatWasSkipped()
    {
        const Scratch scratch;
        storeCohort(scratch, 5);
        Desk desk(scratch.study());
        desk.key(Qt::Key_K);
        QTRY_COMPARE(desk.openCase(), "b");
        paintRow(desk, 3, 4, 5);
        desk.key(Qt::Key_N);
        QTRY_COMPARE(desk.openCase(), "c");
        QCOMPARE(truthOf(*desk.study, "b"), boxMask(obliqueGrid(), {{3, 4, 3}, {8, 5, 4}}));

        desk.key(Qt::Key_F);
        shown<QLineEdit>(desk.window, "note").setText("motion; 'ask' <again>");
        click(desk.window, "accept");
        QTRY_COMPARE(desk.openCase(), "d");
        paintRow(desk, 3, 4, 5);
        desk.key(Qt::Key_X);
        click(desk.window, "accept");
        QTRY_COMPARE(desk.openCase(), "e");
        QVERIFY(caseNamed(*desk.study, "d").groundTruth != 0);
        QCOMPARE(truthOf(*desk.study, "d").count(), 0U);

        // An empty mask is never approved by a slip of the finger.
        desk.key(Qt::Key_N);
        shown<QDialog>(desk.window).reject();
        QCOMPARE(states(scratch), (QStringList{"skipped", "done", "flagged", "done", "to read"}));
        QCOMPARE(
            runGynseg({"worklist", "list", scratch.study()}).json["cases"][2]["flags"][0]["note"],
            "motion; 'ask' <again>");
        shown<QComboBox>(desk.window, "filter").setCurrentText("Worklist");
        QTRY_COMPARE(shown<QTableView>(desk.window, "cases").model()->rowCount(), 2);
        paintRow(desk, 3, 4, 5);
        desk.key(Qt::Key_N);
        QTRY_COMPARE(desk.openCase(), "a");
    }

    void worklistWorksFromTheCommandLine()
    {
        const Scratch scratch;
        storeCohort(scratch, 3);
        runGynseg({"worklist", "skip", scratch.study(), "a"});
        runGynseg({"worklist", "flag", scratch.study(), "b", "--note", "artefact"});
        runGynseg({"worklist", "flag", scratch.study(), "c", "--reader", "another"});
        QCOMPARE(states(scratch), (QStringList{"skipped", "flagged", "to read"}));
        runGynseg({"worklist", "flag", scratch.study(), "b", "--clear"});
        QCOMPARE(runGynseg({"mask", "approve", scratch.study(), "a", "--no-tumour"})
                     .json["ground_truth"],
                 true);
        QCOMPARE(states(scratch), (QStringList{"done", "to read", "to read"}));
    }

    void windowReopensWhereTheReaderStopped()
    {
        const Scratch scratch;
        storeCohort(scratch, 3);
        Window window;
        {
            Desk desk(scratch.study());
            desk.key(Qt::Key_PageDown);
            QTRY_COMPARE(desk.openCase(), "b");
            desk.key(Qt::Key_F7);
            desk.dragThrough({{5, 5}, {9, 7}});
            window = desk.viewer->state().windowOf(*desk.view().sequence());
            QCOMPARE_NE(window, desk.view().sequence()->window);
            desk.goToSlice(1);
            desk.set("brushSize", 11);
            // An outline that is still open when the window closes.
            desk.key(Qt::Key_4);
            desk.clickEach({{1.5, 1.5}, {5.5, 1.5}, {5.5, 4.5}, {1.5, 4.5}});
            QVERIFY(desk.window.close());
        }
        MainWindow main;
        main.show();
        main.reopenLastStudy();
        auto& viewer = shown<Viewer>(main);
        QCOMPARE(viewer.currentCase().name, "b");
        QCOMPARE(viewer.state().acquired().slice, 1);
        QCOMPARE(viewer.panes().pane(0).spec().fused, "ADC");
        QCOMPARE(viewer.state().windowOf(*viewer.view(0).sequence()), window);
        QCOMPARE(viewer.chosenTool().objectName(), "polygonTool");
        QCOMPARE(viewer.findChild<QDoubleSpinBox*>("brushSize")->value(), 11);
        QCOMPARE(*viewer.state().overlays().front().mask,
                 boxMask(obliqueGrid(), {{2, 2, 1}, {6, 5, 2}}));
        QCOMPARE(viewer.findChild<QAction*>("undo")->text(), "Undo: Polygon");
    }

    void largeStudyOpensOnTheLastCaseAndThenListsAll()
    {
        const Scratch scratch;
        const auto study = Study::openOrCreate(scratch.study());
        const std::vector series{storeSeries(*study, "T2", rampVolume(obliqueGrid()))};
        study->write([&] {
            for (int i = 1; i <= 4000; ++i)
                storeCase(*study, QString::number(i), series);
        });
        QVERIFY(!StudySnapshot::of(*study, 3000)->whole);
        QVERIFY(std::ranges::equal(StudySnapshot::of(*study)->cases, std::views::iota(1, 4001), {},
                                   &Case::id));
        {
            Desk desk(scratch.study());
            auto& search = shown<QLineEdit>(desk.window, "search");
            QTRY_VERIFY(search.isEnabled());
            search.setText("3999");
            QTest::keyClick(&search, Qt::Key_Return);
            QTRY_COMPARE(desk.openCase(), "3999");
        }
        Desk desk(scratch.study());
        QCOMPARE(desk.openCase(), "3999");
        QTRY_COMPARE(shown<QTableView>(desk.window, "cases").model()->rowCount(), 4000);
        QCOMPARE(shown<QTableView>(desk.window, "cases").currentIndex().row(), 3998);
    }

    void keyThatBouncesDoesNotApproveTheNextCase()
    {
        const Scratch scratch;
        storeCohort(scratch, 3);
        const auto study = Study::open(scratch.study());
        replaceDrawing(*study, {caseNamed(*study, "b"), currentUser()},
                       {boxMask(obliqueGrid(), {{1, 1, 1}, {3, 3, 3}})});
        const int usual = QApplication::doubleClickInterval();
        const auto restore = qScopeGuard([usual] { QApplication::setDoubleClickInterval(usual); });
        QApplication::setDoubleClickInterval(60'000);
        Desk desk(scratch.study());
        paintRow(desk, 3, 4, 5);
        desk.key(Qt::Key_N);
        QTRY_COMPARE(desk.openCase(), "b");
        desk.key(Qt::Key_N);
        desk.drawing();
        QCOMPARE(states(scratch), (QStringList{"done", "to read", "to read"}));
    }

    void strokesFollowACaseOntoABetterReference()
    {
        const Scratch scratch;
        storeCohort(scratch, 1, {.size = {20, 16, 6}});
        Desk desk(scratch.study());
        const Geometry finer = Geometry{.size = {20, 16, 6}}.resized(40, 32);
        addSeries(*desk.study, 1, storeSeries(*desk.study, "better", rampVolume(finer)));
        desk.key(Qt::Key_1);
        desk.set("brushSize", 0.5);
        desk.send(0, QEvent::MouseButtonPress, {3, 4}, Qt::LeftButton);
        QVERIFY(changeReference(*desk.study, 1, "better"));
        desk.send(0, QEvent::MouseButtonRelease, {3, 4}, {});
        QTRY_COMPARE(desk.viewer->currentCase().reference, "better");
        QCOMPARE(desk.mask(), boxMask(finer, {{6, 8, 3}, {8, 10, 4}}));
    }

    void undoGoesToTheSliceThatItChanges()
    {
        const Scratch scratch;
        storeCohort(scratch, 1);
        Desk desk(scratch.study());
        paintRow(desk, 3, 4, 5);
        desk.goToSlice(0);
        desk.key(Qt::Key_Z);
        QCOMPARE(desk.slice(), 3);
        VERIFY_CONTAINS(desk.caption(), "Undid: Brush");
    }

    void structuresAreDrawnApprovedRenamedAndExportedApart()
    {
        const Scratch scratch;
        storeCohort(scratch, 1);
        Desk desk(scratch.study());
        paintRow(desk, 3, 4, 5);
        nameStructure(desk, "Add", " uterus  body");
        paintRow(desk, 1, 4, 12);
        const Mask body = boxMask(obliqueGrid(), {{1, 4, 3}, {13, 5, 4}});
        QCOMPARE(desk.mask("uterus body"), body);
        desk.key(Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE(truthOf(*desk.study, "a", "uterus body"), body);
        QCOMPARE(truthOf(*desk.study, "a").count(), 5U);

        nameStructure(desk, "Rename", "Corpus");
        QTRY_COMPARE(desk.editor().drawings().back()->read.structure, "Corpus");
        desk.key(Qt::Key_Z);
        QCOMPARE(desk.mask("Corpus").count(), 0U);
        QCOMPARE(desk.mask().count(), 5U);

        for (const QString format : {"nrrd", "dicom-seg", "rtstruct"}) {
            QCOMPARE(runGynseg({"export", scratch.study(), "--format", format, "--structure",
                                "corpus", "--out", scratch.path(format)})
                         .json["exported"],
                     1);
            const QString file = format == "nrrd"       ? "/a/mask.nrrd"
                                 : format == "rtstruct" ? "/a/rtstruct.dcm"
                                                        : "/a/seg.dcm";
            QCOMPARE(runGynseg({"mask", "import", scratch.study(), "a", scratch.path(format + file),
                                "--structure", format})
                         .exitCode,
                     0);
            QCOMPARE(desk.mask(format), body);
        }
        QVERIFY(readFile(scratch.path("dicom-seg/a/seg.dcm")).contains("Corpus"));
        VERIFY_CONTAINS(runGynseg({"mask", "rename", scratch.study(), "nrrd", "Tumor"}).errors,
                        "already");
        QCOMPARE(runGynseg({"verify", scratch.study()}).exitCode, 0);
    }

    void versionsAreFrozenComparedAndRestored()
    {
        const Scratch scratch;
        storeCohort(scratch, 1);
        Desk desk(scratch.study());
        shown<QTabWidget>(desk.window, "casePanel").setCurrentIndex(1);
        auto& versions = shown<QListWidget>(desk.window, "versions");
        for (const int row : {1, 2}) {
            paintRow(desk, 3, row, 2 + 2 * row);
            desk.key(Qt::Key_Return, Qt::ControlModifier);
            QTRY_COMPARE(versions.count(), row);
        }
        const auto& difference = shown<QLabel>(desk.window, "difference");
        versions.selectAll();
        QTRY_VERIFY(
            difference.text().contains("Dice 0.571. Voxels added: 6; removed: 0")); // 2 x 4 / 14
        QCOMPARE(desk.viewer->state().overlays().size(), 3U);
        QCOMPARE(runGynseg({"mask", "compare", scratch.study(), "a", "2", "1"}).json["removed"], 6);

        versions.item(0)->setSelected(false);
        QTRY_VERIFY(shown<QAbstractButton>(desk.window, "restore").isEnabled());
        click(desk.window, "restore");
        QCOMPARE(desk.mask(), boxMask(obliqueGrid(), {{3, 1, 3}, {7, 2, 4}}));
        QCOMPARE(truthOf(*desk.study, "a").count(), 10U);
        desk.key(Qt::Key_Z);
        QCOMPARE(desk.mask().count(), 10U);
    }

    void masksAreEditedAndRestoredFromTheCommandLine()
    {
        const Scratch scratch;
        storeCohort(scratch, 2);
        const auto study = Study::open(scratch.study());
        const Case entry = caseNamed(*study, "a");
        const auto ends = [](int x, int y, int z) {
            return x >= 4 && x < 9 && y >= 4 && y < 8 && (z == 1 || z == 4);
        };
        storeGroundTruth(*study, entry, maskWhere(entry.grid(), ends));
        const auto after = [&](QStringList arguments) {
            arguments.insert(1, "a");
            arguments.insert(1, scratch.study());
            runGynseg(QStringList{"mask"} + arguments);
            return loadDrawing(*study, entry, currentUser()).history.mask();
        };
        QCOMPARE(after({"edit", "interpolate"}), boxMask(entry.grid(), {{4, 4, 1}, {9, 8, 5}}));
        QCOMPARE(after({"edit", "shrink", "--amount", "1.3"}),
                 boxMask(entry.grid(), {{5, 5, 1}, {8, 7, 5}}));
        QCOMPARE(after({"undo"}).count(), 80U);
        QCOMPARE(after({"redo"}).count(), 24U);
        QCOMPARE(after({"restore", "1"}), maskWhere(entry.grid(), ends));
        VERIFY_CONTAINS(runGynseg({"mask", "restore", scratch.study(), "b", "1"}).errors,
                        "has no version 1");
        VERIFY_CONTAINS(runGynseg({"mask", "edit", scratch.study(), "b", "grow"}).errors,
                        "no mask to edit");
        VERIFY_CONTAINS(runGynseg({"mask", "redo", scratch.study(), "a"}).errors,
                        "nothing to redo");
    }

    void importedMaskIsOneStep()
    {
        const Scratch scratch;
        storeCohort(scratch, 1);
        Desk desk(scratch.study());
        paintRow(desk, 3, 4, 5);
        desk.key(Qt::Key_M, Qt::ControlModifier);
        const Mask other = boxMask(obliqueGrid(), {{5, 2, 2}, {9, 9, 5}});
        choosePath(desk.window, scratch.write("mask.nrrd", asVolume(other)));
        QTRY_COMPARE(desk.mask(), other);
        desk.key(Qt::Key_Z);
        QCOMPARE(desk.mask().count(), 5U);
    }

    void cineFramesAreOutlinedConfirmedEmptyOrUnread()
    {
        const Scratch scratch;
        storeCohort(scratch, 2, {.size = {20, 16, 8}, .calibrated = false, .timeAxis = true});
        Desk desk(scratch.study());
        desk.goToSlice(2);
        paintRow(desk, 3, 4, 5);
        for (const int frame : {5, 6, 7}) {
            desk.goToSlice(frame);
            desk.key(Qt::Key_E);
        }
        QTRY_VERIFY(desk.caption().contains("frame shows none"));
        desk.key(Qt::Key_Z);
        desk.key(Qt::Key_N);
        QTRY_COMPARE(desk.openCase(), "b");
        runGynseg({"export", scratch.study(), "--format", "png", "--out", scratch.path("out")});
        QCOMPARE(QDir(scratch.path("out")).entryList({"a-*"}),
                 (QStringList{"a-frame0003", "a-frame0006", "a-frame0007"}));

        QTRY_COMPARE(shown<QTableView>(desk.window, "cases").model()->index(0, 2).data(),
                     "approved");
        desk.key(Qt::Key_X);
        click(desk.window, "accept");
        QTRY_COMPARE(
            loadState(*desk.study, caseNamed(*desk.study, "b").groundTruth).emptyFrames.size(), 8U);
        paintRow(desk, 3, 4, 5);
        QVERIFY(desk.drawing().history.emptyFrames().empty());
    }

    void studyThatDoesNotAnswerIsShownAndLosesNothing()
    {
        const Scratch scratch;
        storeCohort(scratch, 1);
        Desk desk(scratch.study());
        desk.study->write([&] { // as another program's long transaction
            paintRow(desk, 3, 4, 5);
            VERIFY_CONTAINS(shown<QLabel>(desk.window, "unsaved").text(), "busy");
        });
        QCOMPARE(desk.mask().count(), 5U);
        QTRY_VERIFY(!desk.window.findChild<QLabel*>("unsaved")->isVisible());
    }

    void keysAreListedChangedAndKept()
    {
        const Scratch scratch;
        storeCohort(scratch, 1);
        const auto noKeyHasTwoActions = [](QWidget& window) {
            QMultiHash<QKeySequence, Shortcuts::Entry> keys;
            for (const Shortcuts::Entry& entry : Shortcuts(window).entries()) {
                for (const QKeySequence& key : entry.keys) {
                    for (const Shortcuts::Entry& other : keys.values(key))
                        QVERIFY2(!entry.meets(other),
                                 qPrintable(entry.name + " and " + other.name));
                    keys.insert(key, entry);
                }
            }
        };
        {
            Desk desk(scratch.study());
            noKeyHasTwoActions(desk.window);
            desk.key(Qt::Key_Question);
            click(desk.window, "itkSnapKeys");
            noKeyHasTwoActions(desk.window);
            auto& table = shown<QTableWidget>(desk.window, "shortcuts");
            table.setCurrentItem(table.findItems("Lasso", Qt::MatchExactly).at(0));
            QTest::keyClick(&shown<QKeySequenceEdit>(desk.window, "firstKey"), Qt::Key_H);
            QTRY_COMPARE(shown<QLabel>(desk.window, "remark").text(), "Taken from: Fill holes");
            click(desk.window, "accept");
        }
        Desk desk(scratch.study());
        desk.key(Qt::Key_4);
        QCOMPARE(desk.viewer->chosenTool().objectName(), "brushTool");
        desk.key(Qt::Key_H);
        VERIFY_CONTAINS(desk.viewer->chosenTool().toolTip(),
                        "Lasso. Drag round the region; Ctrl erases (H)");
        desk.hover({5, 5});
        desk.key(Qt::Key_PageUp);
        QCOMPARE(desk.slice(), 4);
        Shortcuts(desk.window).use(Shortcuts::Preset::Slicer);
        desk.key(Qt::Key_4);
        QCOMPARE(desk.viewer->chosenTool().objectName(), "polygonTool");
    }
};

QTEST_MAIN(TestReading)
#include "test_reading.moc"

#include <QApplication>
#include <QChar>
#include <QDir>
#include <QMultiHash>
#include <QTabWidget>
#include <QTableView>
#include <ranges>
