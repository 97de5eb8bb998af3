#include "core/base/files.h"
#include "core/statistics/summary.h"
#include "tests/support/driving.h"
#include "tests/support/fixtures.h"
#include "ui/common/figure_view.h"
#include "ui/shell/main_window.h"
#include "ui/viewer/viewer.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTableView>
#include <QXmlStreamReader>

using namespace gynseg;
using namespace gynseg::test;

class TestAgreement : public QObject {
    Q_OBJECT

    static constexpr int cases = 8;
    static constexpr int pixelSurface = 7;

    /// Case i is a square of 10 + 2 i pixels a side, to which the reader adds 5 pixels; their mask
    /// of the last case is empty. Two cases share a patient.
    static void makeStudy(const Scratch& scratch)
    {
        const Geometry grid{.size = {40, 40, 1}};
        QString manifest = "case,patient,T2,grade\n";
        for (int i = 0; i < cases; ++i) {
            Mask mask = boxMask(grid, {{4, 4, 0}, {14 + 2 * i, 14 + 2 * i, 1}});
            scratch.write(QString("%1.nrrd").arg(i), asVolume(mask));
            std::fill_n(&mask.voxels[grid.offsetOf({4, 3, 0})], 5, 1);
            scratch.write(QString("b%1.nrrd").arg(i), asVolume(i + 1 < cases ? mask : Mask(grid)));
            manifest += QString("c%1,p%2,image%1.nrrd,G%1\n").arg(i).arg(i / 2);
            std::vector<float> values = rampVolume(grid).grey();
            values[0] = float(i + 1);
            scratch.write(QString("image%1.nrrd").arg(i), Volume{grid, values});
        }
        runGynseg({"import", scratch.study(), scratch.write("cases.csv", manifest.toUtf8())});
        // The mask that is approved last is the ground truth.
        for (int i = 0; i < cases; ++i) {
            for (const auto& [reader, file] :
                 {std::pair("B<b>", "b%1.nrrd"), std::pair("A", "%1.nrrd")})
                runGynseg({"mask", "import", scratch.study(), QString("c%1").arg(i),
                           scratch.path(QString(file).arg(i)), "--reader", reader, "--approve"});
        }
    }

    Run run(const QString& command, const QStringList& options) const
    {
        return runGynseg(QStringList{command, m_scratch.study()} + options);
    }

    Scratch m_scratch;

private slots:
    void initTestCase() { makeStudy(m_scratch); }

    void readerAgainstTruthCountsPatientsAndEmptyMasks()
    {
        const QJsonValue found = run("agreement", {"--between", "truth", "B<b>"}).json;
        QCOMPARE(found["cases"], 7);
        QCOMPARE(found["patients"], 4);
        QCOMPARE(found["empty"], 1);
        QCOMPARE(found["features"].toArray().size(), 97);
        const QJsonValue area = found["features"][pixelSurface];
        QCOMPARE(area["name"], "original_shape2D_PixelSurface");
        QCOMPARE(area["bias"].toDouble(), 5.0);
        // With a constant difference d and no error, ICC(2,1) is var / (var + d^2 / 2).
        const double variance =
            std::pow(valueOf(summarise({100, 144, 196, 256, 324, 400, 484}).sd), 2);
        QCOMPARE(area["icc"].toDouble(), variance / (variance + 12.5));
        QVERIFY(area["icc_ci95"].isArray() && area["icc_ci95"] != area["icc_ci95_by_image"]);
        QCOMPARE(run("agreement", {"--between", "truth", "B<b>", "--icc", "3,1"})
                     .json["features"][pixelSurface]["icc"]
                     .toDouble(),
                 1.0);
        VERIFY_CONTAINS(run("agreement", {"--between", "truth", "C"}).errors, "reader:B<b>");
        QCOMPARE(run("agreement", {}).exitCode, 2);
    }

    void chartsAreSavedInEachFormat()
    {
        QStringList options{"--between", "truth", "B<b>", "--feature", "PixelSurface"};
        for (const QString chart : {"bars=a.svg", "groups=b.pdf", "heat-map=c.png", "forest=d.csv",
                                    "scatter=e.svg", "bland-altman=f.csv"})
            options << "--chart"
                    << chart.section('=', 0, 0) + '=' + m_scratch.path(chart.section('=', 1));
        QCOMPARE(run("agreement", options).exitCode, 0);
        QXmlStreamReader svg(readFile(m_scratch.path("a.svg")));
        QVERIFY(svg.readNextStartElement());
        const QString words = svg.readElementText(QXmlStreamReader::IncludeChildElements);
        QVERIFY(!svg.hasError() && words.contains("B<b>") && words.contains("excellent") &&
                words.contains("ZoneEntropy"));
        QVERIFY(readFile(m_scratch.path("b.pdf")).startsWith("%PDF"));
        QCOMPARE_GT(QImage(m_scratch.path("c.png")).height(), 97 * 18);
        QCOMPARE(readFile(m_scratch.path("d.csv")).count('\n'), 1 + 9);
        VERIFY_CONTAINS(readFile(m_scratch.path("f.csv")), ",100,105,102.5,5\r");
        VERIFY_CONTAINS(run("agreement", options).errors, "exists already");
    }

    void onlyRobustFeaturesAreExportedWithClinicalFields()
    {
        const QString file = m_scratch.path("stable.csv");
        const QJsonArray features = run("agreement", {"--robustness", "truth", "--stable-features",
                                                      file, "--min-icc", "0.9"})
                                        .json["features"]
                                        .toArray();
        const QStringList lines = QString(readFile(file)).split("\r\n", Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 1 + cases);
        VERIFY_CONTAINS(lines.value(1), ",G0,");
        int kept = 0;
        for (const QJsonValue one : features) {
            const bool stable = one["icc"].toDouble() >= 0.9;
            QCOMPARE(lines[0].split(',').contains(one["name"].toString()), stable);
            kept += stable ? 1 : 0;
        }
        QVERIFY(kept > 0 && kept < features.size());
    }

    void storedFeaturesFollowTheSettingsAndTheMask()
    {
        const Scratch scratch;
        makeStudy(scratch);
        const auto first = [&] { return runGynseg({"features", scratch.study()}).json[0]; };
        const QJsonValue before = first();
        QCOMPARE(before["original_shape2D_PixelSurface"], 100);
        QCOMPARE(first(), before);
        runGynseg({"feature-settings", scratch.study(), "--params", "pyradiomics", "--force-2d"});
        QCOMPARE(first()["original_firstorder_Mean"], 8.5 * 31);
        runGynseg({"mask", "import", scratch.study(), "c0", scratch.path("1.nrrd"), "--approve"});
        QCOMPARE(first()["original_shape2D_PixelSurface"], 144);
    }

    void clicksLeadFromABarToItsCases()
    {
        MainWindow window;
        window.show();
        window.openStudy(m_scratch.study());
        shown<Viewer>(window);
        press(window, Qt::Key_4, Qt::ControlModifier);
        shown<QComboBox>(window, "compared").setCurrentText("reader B<b>");
        auto& figure = shown<FigureView>(window);
        const auto clickOn = [&](const QString& tip) {
            const auto matches = [&](const Hotspot& spot) { return spot.tip.startsWith(tip); };
            QTRY_VERIFY(std::ranges::any_of(figure.hotspots(), matches));
            QTest::mouseClick(
                figure.viewport(), Qt::LeftButton, {},
                std::ranges::find_if(figure.hotspots(), matches)->area.center().toPoint());
        };
        clickOn("PixelSurface");
        QCOMPARE(shown<QTabBar>(window, "charts").currentIndex(), 4);
        window.findChild<QAction*>("saveChart")->trigger();
        choosePath(window, m_scratch.path("window.csv"));
        QTRY_VERIFY(QFile::exists(m_scratch.path("window.csv")));
        VERIFY_CONTAINS(readFile(m_scratch.path("window.csv")), ",256,261,");
        clickOn("c3: 256, 261");
        QTRY_VERIFY(shown<Viewer>(window).caption().text().startsWith("c3"));

        press(window, Qt::Key_4, Qt::ControlModifier);
        click(window, "featureSettings");
        auto& text = shown<QPlainTextEdit>(window, "parameters");
        text.setPlainText("setting: {binWith: 3}");
        VERIFY_CONTAINS(shown<QLabel>(window, "fault").text(), "binWith");
        text.setPlainText("featureClass: {ngtdm: []}");
        shown<QDialog>(window).accept();
        QTRY_COMPARE(shown<QTableView>(window, "features").model()->rowCount(), 5);
    }
};

QTEST_MAIN(TestAgreement)
#include "test_agreement.moc"
