#include "core/phantoms/cohort.h"
#include "core/workflows/import.h"
#include "tests/support/driving.h"
#include "tests/support/fixtures.h"
#include "ui/shell/main_window.h"
#include "ui/transfer/blanking_canvas.h"
#include "ui/viewer/viewer.h"

#include <QSignalSpy>
#include <QTest>
#include <QtWidgets>

using namespace gynseg;
using namespace gynseg::test;

class TestTransferWindow : public QObject {
    Q_OBJECT

    /// A window on a study, which may be empty.
    struct Bench {
        explicit Bench(const Scratch& scratch) : study(Study::openOrCreate(scratch.study()))
        {
            window.resize(1366, 768);
            window.show();
            window.openStudy(scratch.study());
            shown<QTableView>(window, "cases");
        }

        QString message()
        {
            const QString text = shown<QLabel>(window, "messageText").text();
            click(window, "dismiss");
            return text;
        }

        std::shared_ptr<Study> study;
        MainWindow window;
    };

private slots:
    void previewCorrectsOneCaseOrAllAndLeavesOneOut()
    {
        const Scratch scratch;
        for (const QString record : {"MRN1", "MRN2", "MRN3"}) {
            for (int number = 1; number <= 3; ++number)
                scratch.writeDicom(QString("in/%1/%2").arg(record).arg(number),
                                   rampVolume(obliqueGrid({20 + number, 16, 6})),
                                   mrSeries(record, number, QString("Folge %1").arg(number)));
        }
        Bench bench(scratch);
        drop(bench.window, scratch.path("in"));
        const auto& series = shown<QTableWidget>(bench.window, "foundSeries");
        QTRY_VERIFY(!series.item(2, 0)->data(Qt::DecorationRole).value<QImage>().isNull());
        shown<QComboBox>(bench.window, "role0").setCurrentText("T2");
        QTRY_COMPARE(series.item(0, 4)->text(), "T2, with the masks");
        click(bench.window, "rule0");
        QCoreApplication::processEvents();
        shown<QComboBox>(bench.window, "role1").setCurrentText("ADC");
        QTRY_COMPARE(series.item(1, 4)->text(), "ADC");
        shown<QListWidget>(bench.window, "foundCases").item(2)->setCheckState(Qt::Unchecked);
        click(bench.window, "accept");

        VERIFY_CONTAINS(bench.message(), "imported: 2");
        const std::vector<Case> cases = listCases(*bench.study);
        QCOMPARE(cases.at(0).mainSequences(), (QStringList{"T2", "ADC"}));
        QCOMPARE(cases.at(1).mainSequences(), QStringList{"T2"});
        QCOMPARE(cases.at(1).grid().size[0], 21);

        press(bench.window, Qt::Key_T, Qt::ControlModifier);
        choosePath(bench.window,
                   scratch.write("table.csv", QByteArray("MRN;age\nMRN2;61,5\nMRN3;70")));
        click(bench.window, "accept");
        VERIFY_CONTAINS(bench.message(), "matched: 1; unmatched: 1");
        QCOMPARE(listCases(*bench.study).at(1).fields["age"], "61.5");
    }

    void ambiguousLabelsAreAskedFor()
    {
        const Scratch scratch;
        Mask labels = asymmetricMask();
        labels.voxels.back() = 7;
        scratch.write("in/t2.nrrd", rampVolume(obliqueGrid()));
        scratch.write("in/labels.nrrd", asVolume(labels));
        Bench bench(scratch);
        drop(bench.window,
             scratch.write("in/cases.csv", QByteArray("case,T2,mask\na,t2.nrrd,labels.nrrd")));
        click(bench.window, "accept");
        auto& choices = shown<QListWidget>(bench.window, "labels");
        QCOMPARE(choices.item(1)->text(), "7");
        choices.item(0)->setSelected(true);
        click(bench.window, "accept");
        bench.message();
        QCOMPARE(firstGroundTruth(scratch.study()).voxels, asymmetricMask().voxels);
    }

    void frameIsExportedOnceItsBlankingIsDrawn()
    {
        const Scratch scratch;
        scratch.write("in/us.png", ultrasoundScreen());
        scratch.write("in/mask.png", asVolume(boxMask(ultrasoundScreen().geometry,
                                                      {{110, 100, 0}, {130, 120, 1}})));
        importPaths(scratch.study(),
                    {scratch.write("in/cases.csv", QByteArray("case,US,mask\na,us.png,mask.png"))},
                    {}, {});
        Bench bench(scratch);
        const auto exportPictures = [&] {
            press(bench.window, Qt::Key_E, Qt::ControlModifier);
            shown<QComboBox>(bench.window, "format").setCurrentText("PNG");
            click(bench.window, "accept");
            choosePath(bench.window, scratch.path("out"));
        };
        exportPictures();
        VERIFY_CONTAINS(shown<QLabel>(bench.window, "errorText").text(), "burned-in text");

        press(bench.window, Qt::Key_B, Qt::ControlModifier);
        auto& canvas = shown<BlankingCanvas>(bench.window);
        QTRY_COMPARE(shown<QLabel>(bench.window, "frameName").text(), "a");
        shown<QCheckBox>(bench.window, "sector").setChecked(false);
        drag(canvas, Qt::LeftButton, {0, 0}, QPointF(canvas.width(), canvas.height() * 0.25));
        const QSignalSpy drawn(&canvas, &BlankingCanvas::rectangleDrawn);
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Right, Qt::Key_Down, Qt::Key_Space})
            QTest::keyClick(&canvas, key);
        QCOMPARE(drawn.size(), 1);
        QCOMPARE(drawn[0][0].toRectF().topLeft(), QPointF());
        click(bench.window, "accept");
        VERIFY_CONTAINS(bench.message(), "confirmed: 1");
        exportPictures();
        VERIFY_CONTAINS(bench.message(), "exported: 1");
        const QImage exported(scratch.path("out/a/US.png"));
        QCOMPARE(qGray(exported.pixel(5, 5)), 0);
        QCOMPARE(qGray(exported.pixel(120, 150)), int(ultrasoundScreen().grey()[150 * 240 + 120]));
    }

    void nudgeMovesTheDiffusionViews()
    {
        const Scratch scratch;
        writeMrPhantom(scratch.path("in"), 0, 1);
        importPaths(scratch.study(), {scratch.path("in")}, {}, {});
        Bench bench(scratch);
        const Viewer& viewer = shown<Viewer>(bench.window);
        const Vec3 before = viewer.view(2).sequence()->volume->geometry.origin;
        press(bench.window, Qt::Key_L, Qt::ControlModifier);
        click(bench.window, "nudgeUp");
        QTRY_VERIFY(
            (viewer.view(2).sequence()->volume->geometry.origin - before - Vec3{0, 0, 1}).length() <
            1e-6);
    }
};

QTEST_MAIN(TestTransferWindow)
#include "test_transfer_window.moc"
