#include "core/base/files.h"
#include "core/base/random.h"
#include "core/metrics/comparison.h"
#include "core/study/assistance.h"
#include "core/workflows/annotation.h"
#include "tests/support/desk.h"
#include "ui/annotate/suggestion_bar.h"
#include "ui/cohort/case_list.h"

#include <QTest>

using namespace gynseg;
using namespace gynseg::test;

/// One study with an automatic model, a promptable one, and cases that nobody has drawn.
class TestAssistance : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static double diceOf(const Mask& first, const Mask& second)
    {
        return valueOf(compareMasks(first, second).dice);
    }

    Mask disc(int number) const
    {
        return readMaskOfCase(*Study::open(m_scratch.study()),
                              caseNamed(*Study::open(m_scratch.study()), "disc0"),
                              m_scratch.path(QString("discs/%1-mask.png").arg(number)), {})
            .mask;
    }

    static void open(Desk& desk, const QString& name)
    {
        shown<CaseList>(desk.window).choose(caseNamed(*desk.study, name).id);
        QTRY_COMPARE(desk.openCase(), name);
    }

private slots:
    void initTestCase()
    {
        m_scratch.writeDiscCohort(36, 0);
        QString manifest = "case,split,US,mask\n";
        for (int i = 0; i < 36; ++i)
            manifest +=
                QString("disc%1,%2,%1.png,%3\n")
                    .arg(i)
                    .arg(i % 6 == 5 ? "test" : "", i < 30 ? QString("%1-mask.png").arg(i) : "");
        runGynseg(
            {"import", m_scratch.study(), m_scratch.write("discs/some.csv", manifest.toUtf8())});
        VERIFY_RUNS(run(m_scratch, "train STUDY TINY --steps 120 --folds 2 --name m"));
        VERIFY_RUNS(run(m_scratch, "train STUDY TINY --recipe promptable --steps 300 --name p"));
    }

    void suggestionIsOfferedExceptWhereItWouldDoHarm()
    {
        VERIFY_RUNS(run(m_scratch, QString("assign STUDY --cases disc31 --blinded --reader ") +
                                       currentUser()));
        VERIFY_RUNS(
            run(m_scratch, QString("assign STUDY --cases disc30,disc32,disc33,disc35 --reader ") +
                               currentUser()));
        Desk desk(m_scratch.study());
        open(desk, "disc30");
        VERIFY_CONTAINS(shown<QLabel>(desk.window, "suggestion").text(), "m suggests");
        QCOMPARE(desk.mask().count(), 0U);
        desk.key(Qt::Key_U);
        QTRY_VERIFY(desk.mask().count() > 0);
        QCOMPARE_GT(diceOf(disc(30), desk.mask()), 0.85);
        desk.key(Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY(caseNamed(*desk.study, "disc30").assisted);
        QTRY_VERIFY(listEfforts(*desk.study).at(0).seconds > 0.0);
        QCOMPARE(run(m_scratch, "cohort readers STUDY").json["effort"][0]["assisted"], true);

        QTRY_VERIFY_WITH_TIMEOUT(
            predictionsOf(*desk.study, modelNamed(*desk.study, "m"), PredictionKind::WholeFrame)
                .contains(caseNamed(*desk.study, "disc32").id),
            60'000);
        VERIFY_RUNS(run(m_scratch, "predict STUDY --model m --cases all"));
        for (const QString name : {"disc31", "disc35"}) {
            open(desk, name);
            QTest::qWait(600);
            desk.key(Qt::Key_U);
            QVERIFY(!desk.window.findChild<SuggestionBar*>()->isVisible());
            QCOMPARE(desk.viewer->state().overlays().size(), 1U);
            QCOMPARE(run(m_scratch, "assist accept STUDY " + name).exitCode, 1);
            QCOMPARE(
                run(m_scratch, "assist outline STUDY --model p --inside 30,30 " + name).exitCode,
                1);
        }
        VERIFY_RUNS(run(m_scratch, "mask import STUDY disc32 HERE/discs/32-mask.png --approve"));
        VERIFY_CONTAINS(run(m_scratch, "assist accept STUDY disc32").errors, "never replaces");
    }

    void predictionBecomesNoTestCasesTruthUnnoticed()
    {
        VERIFY_CONTAINS(run(m_scratch, "review correct STUDY disc35 --model m").errors,
                        "test case");
        VERIFY_RUNS(run(m_scratch, "blanking confirm STUDY pictures --no-sector"));
        VERIFY_RUNS(run(m_scratch, "predict STUDY --model m --cases disc5,disc11"));
        const auto study = Study::open(m_scratch.study());
        const Case swapped = caseNamed(*study, "disc11");
        updateSeries(*study, swapped.id, caseNamed(*study, "disc5").series[0]);
        VERIFY_RUNS(run(m_scratch,
                        "export STUDY --model m --cases disc5,disc11 --format png --out HERE/png"));
        updateSeries(*study, swapped.id, swapped.series[0]);
        QCOMPARE(readFile(m_scratch.path("png/disc11/mask.png")),
                 readFile(m_scratch.path("png/disc5/mask.png")));
        VERIFY_RUNS(run(m_scratch,
                        "export STUDY --model m --cases disc5 --format dicom-seg --out HERE/seg"));
        VERIFY_RUNS(run(m_scratch, "import HERE/back HERE/seg/manifest.csv"));
        QVERIFY(listCases(*Study::open(m_scratch.path("back"))).at(0).assisted);
    }

    void boxAndClicksOutlineInTheWindow()
    {
        Desk desk(m_scratch.study());
        open(desk, "disc33");
        const Box box = disc(33).bounds();
        desk.key(Qt::Key_P);
        desk.dragThrough(
            {{box.low[0] - 2.0, box.low[1] - 1.0}, {box.high[0] + 1.0, box.high[1] - 1.0}});
        desk.clickEach({{(box.low[0] + box.high[0]) / 2.0, (box.low[1] + box.high[1]) / 2.0}});
        QTRY_VERIFY_WITH_TIMEOUT(desk.caption().contains("Enter applies"), 60'000);
        desk.key(Qt::Key_Return);
        QCOMPARE_GT(diceOf(disc(33), desk.mask()), 0.9);
        desk.key(Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY(caseNamed(*desk.study, "disc33").assisted);
        QCOMPARE_GT(run(m_scratch, "assist simulate STUDY --model p")
                        .json["simulation"][3]["dice"]
                        .toDouble(),
                    0.9);
        VERIFY_CONTAINS(run(m_scratch, "evaluate STUDY --model p").errors,
                        "predicts nothing by itself");
    }

    void oneClickCarriesOnThroughACine()
    {
        const Geometry grid{.size = {64, 64, 7}, .calibrated = false, .timeAxis = true};
        const Mask moving = maskWhere(grid, [](int x, int y, int frame) {
            return std::hypot(x - 24 - 2 * frame, y - 30) < 12;
        });
        Random random(1);
        const auto study = Study::open(m_scratch.study());
        const Case cine = storeCase(
            *study, "cine", {storeSeries(*study, "US", volumeOf(grid, [&](int x, int y, int z) {
                return float(int(random.uniform(0, 120)) + 110 * moving.at({x, y, z}));
            }))});
        VERIFY_RUNS(run(m_scratch,
                        "assist outline STUDY cine --model p --slice 4 --inside 30,30 --carry-on"));
        QCOMPARE_GT(diceOf(moving, loadDrawing(*study, cine, currentUser()).history.mask()), 0.9);
    }

    void updateKeepsEachPatientsFoldAndIsSetAgainstTheOldModel()
    {
        const Run updated = run(m_scratch, "train STUDY --from m --name m2 --steps 5 --device cpu");
        VERIFY_RUNS(updated);
        QCOMPARE(updated.json["update"][0]["n"], 28);
        QCOMPARE_GT(updated.json["update"][0]["new"].toDouble(),
                    0.85); // five steps from scratch learn nothing
        const auto study = Study::open(m_scratch.study());
        std::map<Id, int> folds;
        for (const UsedMask& mask : masksUsedBy(*study, modelNamed(*study, "m2")))
            folds[mask.patientId] = mask.validationFold;
        for (const UsedMask& mask : masksUsedBy(*study, modelNamed(*study, "m")))
            QCOMPARE(folds.at(mask.patientId), mask.validationFold);
        VERIFY_CONTAINS(run(m_scratch, "train STUDY --from m2 --name m3").errors,
                        "Approve more first");
    }

    void exportedModelGivesIdenticalMasksInASecondStudy()
    {
        VERIFY_RUNS(run(m_scratch, "model export STUDY --model m --out HERE/m.safetensors"));
        const QByteArray file = readFile(m_scratch.path("m.safetensors"));
        QVERIFY(!file.contains("disc1"));
        runGynseg({"import", m_scratch.path("other"),
                   m_scratch.write("discs/other.csv",
                                   QByteArray("case,split,US,T2,mask\nseen,test,0.png,,0-mask."
                                              "png\nnew,test,5.png,,5-mask.png\n"))});
        VERIFY_RUNS(run(m_scratch, "model import HERE/other HERE/m.safetensors"));
        const QJsonValue scores = run(m_scratch, "evaluate HERE/other --model m").json;
        QCOMPARE(scores["cases"].toArray().size(), 1);
        const auto maskIn = [](const QString& folder, const QString& name) {
            const auto study = Study::open(folder);
            const Case entry = caseNamed(*study, name);
            return loadPrediction(
                *study, entry,
                predictionsOf(*study, modelNamed(*study, "m"), PredictionKind::WholeFrame)
                    .at(entry.id)
                    .id);
        };
        QCOMPARE(maskIn(m_scratch.path("other"), "new"), maskIn(m_scratch.study(), "disc5"));

        VERIFY_CONTAINS(run(m_scratch, "model import HERE/other HERE/m.safetensors").errors,
                        "already");
        m_scratch.write("newer",
                        QByteArray(file).replace(R"(],\"format\":1)", R"(],\"format\":9)"));
        m_scratch.write("flipped", file.chopped(1) + char(~file.back()));
        VERIFY_CONTAINS(run(m_scratch, "model import HERE/other HERE/newer --name n").errors,
                        "newer gynseg");
        VERIFY_CONTAINS(run(m_scratch, "model import HERE/other HERE/flipped --name n").errors,
                        "damaged");
    }
};

QTEST_MAIN(TestAssistance)
#include "test_assistance.moc"
