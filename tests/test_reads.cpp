#include "core/base/files.h"
#include "core/metrics/consensus.h"
#include "core/study/cohort.h"
#include "core/workflows/annotation.h"
#include "tests/support/cases.h"
#include "tests/support/fixtures.h"

#include <QFile>
#include <QObject>
#include <QRegularExpression>
#include <QTest>

using namespace gynseg;
using namespace gynseg::test;

class TestReads : public QObject {
    Q_OBJECT

    static Mask rectangle(int left, int right, int top = 4, int bottom = 12)
    {
        return boxMask({.size = {20, 20, 1}}, {{left, top, 0}, {right, bottom, 1}});
    }

    /// The cases a and b, without masks.
    static std::shared_ptr<Study> twoCases(const Scratch& scratch)
    {
        const auto study = Study::openOrCreate(scratch.study());
        for (const QString name : {"a", "b"})
            storeCase(*study, name,
                      {storeSeries(
                          *study, "US",
                          volumeOf({.size = {20, 20, 1}},
                                   [&](int x, int, int) { return float(x + name[0].unicode()); }))},
                      "Patient Zero");
        return study;
    }

    static void read(Study& study, const QString& name, const QString& reader, const Mask& mask)
    {
        replaceDrawing(study, {caseNamed(study, name), reader}, {mask});
        approveDrawing(study, caseNamed(study, name).id, reader);
    }

    static Mask truthOf(Study& study, const QString& name)
    {
        const Case entry = caseNamed(study, name);
        return loadVersion(study, entry, entry.groundTruth);
    }

private slots:
    void blindedReadersSeeOnlyTheirOwnUntilSettled()
    {
        const Scratch scratch;
        const auto study = twoCases(scratch);
        storeGroundTruth(*study, caseNamed(*study, "a"), rectangle(0, 2));
        QCOMPARE(run(scratch, "assign STUDY --reader r1 --reader r2 --reads double").json["reads"],
                 4);
        read(*study, "a", "r1", rectangle(4, 12));
        QCOMPARE(truthOf(*study, "a"), rectangle(0, 2));
        QCOMPARE(loadDrawing(*study, caseNamed(*study, "a"), "r2").history.mask().count(), 0U);
        QCOMPARE(run(scratch, "mask history STUDY a --reader r2").json["versions"], QJsonArray());
        QCOMPARE(run(scratch, "mask restore STUDY a 1 --reader r2").exitCode, 1);
        VERIFY_CONTAINS(run(scratch, "consensus STUDY --method majority").errors,
                        "r2 has not finished");

        read(*study, "a", "r2", rectangle(6, 14));
        QCOMPARE(run(scratch, "cohort readers STUDY").json["agreement"][0]["mean"], 0.75);
        QCOMPARE(run(scratch, "consensus STUDY --method majority").json["settled"], 1);
        QCOMPARE(truthOf(*study, "a"), rectangle(6, 12));
        QCOMPARE(run(scratch, "mask history STUDY a --reader r2").json["versions"].toArray().size(),
                 4);
        VERIFY_CONTAINS(run(scratch, "mask approve STUDY a --reader r2").errors, "is kept");
        QCOMPARE(truthOf(*study, "a"), rectangle(6, 12));
    }

    void readsWithoutCommonTumourAreLeftOpen()
    {
        const Scratch scratch;
        const auto study = twoCases(scratch);
        VERIFY_RUNS(run(scratch, "assign STUDY --cases a --reader r1 --reader r2 --reads double"));
        read(*study, "a", "r1", rectangle(0, 4));
        read(*study, "a", "r2", rectangle(10, 14));
        VERIFY_CONTAINS(run(scratch, "consensus STUDY --method majority").errors, "in common");
        QCOMPARE(statusOfReads(*study, caseNamed(*study, "a").id), "to settle");
    }

    void repeatedReadStartsEmptyAndConfirmationFromTheFirst()
    {
        const Scratch scratch;
        const auto study = twoCases(scratch);
        VERIFY_RUNS(run(scratch, "assign STUDY --cases a --reader r1 --reads repeat"));
        read(*study, "a", "r1", rectangle(4, 12));
        QCOMPARE(loadDrawing(*study, caseNamed(*study, "a"), "r1").history.mask().count(), 0U);
        read(*study, "a", "r1", rectangle(8, 16));
        QCOMPARE(run(scratch, "cohort readers STUDY").json["agreement"][0]["mean"], 0.5);

        VERIFY_RUNS(run(scratch, "assign STUDY --cases b --reader r1 --confirm-by senior"));
        QCOMPARE(run(scratch, "worklist list STUDY --reader senior").json["cases"][1]["state"],
                 "not assigned");
        read(*study, "b", "r1", rectangle(4, 12));
        QCOMPARE(caseNamed(*study, "b").groundTruth, 0);
        QCOMPARE(run(scratch, "worklist list STUDY --reader senior").json["cases"][1]["state"],
                 "to read");
        VERIFY_RUNS(run(scratch, "mask approve STUDY b --reader senior"));
        QCOMPARE(truthOf(*study, "b"), rectangle(4, 12));
    }

    void assigningKeepsAnEarlierDraftAndAPacketNeverReplacesAnUnseenTruth()
    {
        const Scratch scratch;
        const auto study = twoCases(scratch);
        storeGroundTruth(*study, caseNamed(*study, "a"), rectangle(0, 2));
        replaceDrawing(*study, {caseNamed(*study, "a"), "far"}, {rectangle(3, 5)});
        VERIFY_RUNS(run(scratch, "packet export STUDY --reader far --cases all --out HERE/packet"));
        QCOMPARE(run(scratch, "mask history STUDY a").json["versions"][1]["voxels"], 16);
        read(*study, "a", "colleague", rectangle(6, 9));
        const auto packet = Study::open(scratch.path("packet"));
        for (const int right : {12, 14}) {
            for (const QString name : {"case-1", "case-2"})
                read(*packet, name, "far", rectangle(10, right));
            VERIFY_RUNS(run(scratch, "packet merge STUDY HERE/packet"));
            QCOMPARE(truthOf(*study, "a"), rectangle(6, 9));
            QCOMPARE(truthOf(*study, "b"), rectangle(10, right));
        }
        QCOMPARE(run(scratch, "cohort list STUDY").json["cases"][0]["status"], "to settle");
    }

    void stapleMatchesSimpleItk()
    {
        const std::array masks{rectangle(4, 12), rectangle(5, 13), rectangle(4, 12, 5, 14),
                               rectangle(8, 18, 8, 18)};
        const Mask estimate = stapleOf(masks);
        std::size_t offsets = 0;
        estimate.forEachInside(
            [&](const Index3& index) { offsets += estimate.geometry.offsetOf(index); });
        QCOMPARE(estimate.count(), 64U);
        QCOMPARE(offsets, 10080U);
    }

    void packetNamesNobodyMergesOnceAndKeepsBothSidesOfAConflict()
    {
        const Scratch scratch;
        const auto study = twoCases(scratch);
        VERIFY_RUNS(run(scratch, "assign STUDY --reader far --reader colleague --reads double"));
        read(*study, "a", "colleague", rectangle(1, 3));
        QCOMPARE(run(scratch, "packet export STUDY --reader far --out HERE/packet").json["cases"],
                 2);
        const QByteArray sent = readFile(scratch.path("packet/study.sqlite"));
        QVERIFY(!sent.contains("Patient Zero") && !sent.contains("colleague") &&
                !QFile::exists(scratch.path("packet/identity.sqlite")));

        const auto packet = Study::open(scratch.path("packet"));
        QCOMPARE(packet->reader(), "far");
        replaceDrawing(*packet, {caseNamed(*packet, "case-1"), "far"}, {rectangle(5, 6)});
        read(*packet, "case-1", "far", rectangle(5, 9));
        read(*packet, "case-2", "far", rectangle(10, 12));
        replaceDrawing(*study, {caseNamed(*study, "b"), "far"}, {rectangle(14, 18)});
        const QString archive = scratch.writeZip(
            "back.zip", {{"packet/study.sqlite", readFile(scratch.path("packet/study.sqlite"))}});
        const QJsonValue merged = runGynseg({"packet", "merge", scratch.study(), archive}).json;
        QCOMPARE(merged["gestures"], 3);
        QCOMPARE(merged["conflicts"], 1);

        Drawing drawing = loadDrawing(*study, caseNamed(*study, "a"), "far");
        QCOMPARE(drawing.history.mask(), rectangle(5, 9));
        drawing.history.apply(*drawing.history.undoGesture());
        QCOMPARE(drawing.history.mask(), rectangle(5, 6));
        const Case second = caseNamed(*study, "b");
        QCOMPARE(loadDrawing(*study, second, "far").history.mask(), rectangle(14, 18));
        QCOMPARE(loadVersion(*study, second, listVersions(*study, second.id).back().id),
                 rectangle(10, 12));

        const QByteArray before = readFile(scratch.study() + "/study.sqlite");
        QCOMPARE(run(scratch, "packet merge STUDY HERE/packet").json["cases"], 0);
        QCOMPARE(readFile(scratch.study() + "/study.sqlite"), before);
        VERIFY_RUNS(run(scratch, "consensus STUDY --cases a --method choose --reader far"));
        QCOMPARE(truthOf(*study, "a"), rectangle(5, 9));
        VERIFY_RUNS(run(scratch, "verify STUDY"));
        VERIFY_CONTAINS(run(scratch, "packet merge STUDY STUDY").errors, "is no packet");
    }

    void correctionMarksItsGroundTruthAndStalesTheResult()
    {
        const Scratch scratch;
        runGynseg({"import", scratch.study(), scratch.writeDiscCohort(26, 6)});
        for (const QString name : {"m", "<b>other</b>"})
            VERIFY_RUNS(run(scratch, "train STUDY TINY --steps 60 --folds 2 --name " + name));
        const QJsonValue first = run(scratch, "evaluate STUDY --model m --by grade").json;
        QCOMPARE(first["subgroups"][0]["group"], "high");
        COMPARE_NEAR(first["subgroups"][0]["mean"].toDouble(),
                     (first["cases"][0]["dice"].toDouble() + first["cases"][4]["dice"].toDouble()) /
                         2,
                     1e-12);
        const QJsonArray queue =
            run(scratch, "review queue STUDY --model m").json["queue"].toArray();
        QVERIFY(queue.size() == 6 && std::is_sorted(queue.begin(), queue.end(),
                                                    [](const QJsonValue& a, const QJsonValue& b) {
                                                        return a["dice"].toDouble() <
                                                               b["dice"].toDouble();
                                                    }));
        const QString sample = "review queue STUDY --model m --order random --count 3 --seed ";
        QCOMPARE(run(scratch, sample + "1").json, run(scratch, sample + "1").json);
        QCOMPARE_NE(run(scratch, sample + "1").json, run(scratch, sample + "2").json);

        QCOMPARE(run(scratch, "review reject STUDY disc21 --model m").exitCode, 2);
        const QJsonValue prediction =
            run(scratch, "review correct STUDY disc20 --model m --mask HERE/discs/1-mask.png")
                .json["prediction"];
        QCOMPARE(run(scratch, "mask history STUDY disc20")
                     .json["versions"]
                     .toArray()
                     .last()["prediction"],
                 prediction);
        QCOMPARE(run(scratch, "results STUDY --model m").json["results"][0]["stale"], true);
        const QJsonValue scores = run(scratch, "evaluate STUDY --model <b>other</b>").json;
        QCOMPARE(scores["cases"][0]["assisted"], true);
        QCOMPARE(scores["summary"]["unassisted"]["dice"]["n"], 5);

        VERIFY_RUNS(run(
            scratch,
            R"(report STUDY --model m <b>other</b> --title "<script>x</script>" --out HERE/r.html)"));
        const QString html = readFile(scratch.path("r.html"));
        QVERIFY(!html.contains("<script") && !html.contains("<b>") &&
                !html.contains(QRegularExpression("(src|href)=.(?!data:)")));
        for (const char* part : {"&lt;b&gt;other", "for 60 steps", "Wilcoxon", "Unassisted",
                                 "Learning curves", "no cases of m are pictured"})
            VERIFY_CONTAINS(html, part);
        VERIFY_CONTAINS(html,
                        QString::number(scores["summary"]["dice"]["mean"].toDouble(), 'f', 3));
        QCOMPARE(run(scratch, "report STUDY --out HERE/r.html").exitCode, 1);
    }

    void imageThatAModelLearnedFromIsNeverItsTestCase()
    {
        const Scratch scratch;
        runGynseg({"import", scratch.study(), scratch.writeDiscCohort(10, 2)});
        VERIFY_RUNS(run(scratch, "train STUDY TINY --steps 2 --folds 1 --name m"));
        runGynseg({"import", scratch.study(),
                   scratch.write(
                       "discs/more.csv",
                       QByteArray("case,patient,split,US,mask\nagain,new,test,0.png,0-mask.png"))});
        const Run scored = run(scratch, "evaluate STUDY --model m");
        QCOMPARE(scored.json["cases"].toArray().size(), 2);
        VERIFY_CONTAINS(scored.errors, "has learned from their patient or image: 1");
    }
};

QTEST_GUILESS_MAIN(TestReads)
#include "test_reads.moc"
