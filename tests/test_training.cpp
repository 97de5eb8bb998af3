#include "core/base/files.h"
#include "core/study/job_records.h"
#include "core/study/models.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace gynseg;
using namespace gynseg::test;

class TestTraining : public QObject {
    Q_OBJECT

    static Run train(const Scratch& scratch, QStringList options)
    {
        for (const QString& change : tinyRecipe())
            options = QStringList{"--set", change} + options;
        return runGynseg(QStringList{"train", scratch.study(), "--device", "cpu"} + options);
    }

    static void importDiscs(const Scratch& scratch)
    {
        runGynseg({"import", scratch.study(), scratch.writeDiscCohort(36, 6, 2)});
    }

    static QString jobState(const Scratch& scratch)
    {
        return runGynseg({"jobs", "list", scratch.study()}).json["jobs"][0]["state"].toString();
    }

private slots:
    void studyRunsFromImportToAgreement()
    {
        const Scratch scratch;
        importDiscs(scratch);
        const Run trained = train(scratch, {"--name", "m", "--steps", "150", "--folds", "3"});
        QVERIFY2(trained.exitCode == 0, qPrintable(trained.errors));
        QCOMPARE(trained.json["folds"].toArray().size(), 3);

        // Both frames of a patient share a fold, and no test patient is in any.
        const auto study = Study::open(scratch.study());
        QCOMPARE(patientsSeenBy(*study, modelNamed(*study, "m")).size(), 15U);
        const QJsonArray masks = listJobs(*study).front().request["masks"].toArray();
        QCOMPARE(masks.size(), 30);
        for (int i = 0; i < 30; i += 2)
            QCOMPARE(masks[i][1], masks[i + 1][1]);

        const QJsonValue scores = runGynseg({"evaluate", scratch.study(), "--model", "m"}).json;
        QCOMPARE(scores["cases"].toArray().size(), 6);
        QCOMPARE(scores["cases"][0]["case"], "disc30");
        QCOMPARE(scores["summary"]["hd95"]["unit"], "pixels");
        QCOMPARE_GT(scores["summary"]["dice"]["mean"].toDouble(), 0.9);
        const QJsonValue predicted =
            runGynseg({"predict", scratch.study(), "--model", "m", "--cases", "all"}).json;
        QCOMPARE(predicted["predicted"], 30);
        QCOMPARE(predicted["known"], 6);

        const QJsonValue agreement = runGynseg({"agreement", scratch.study(), "--model", "m"}).json;
        QCOMPARE(agreement["features"].toArray().size(), 97);
        QCOMPARE(agreement["features"][7]["name"], "original_shape2D_PixelSurface");
        QCOMPARE_GT(agreement["features"][7]["icc"].toDouble(), 0.9);
        QCOMPARE(runGynseg({"verify", scratch.study()}).exitCode, 0);
        VERIFY_CONTAINS(runGynseg({"split", scratch.study(), "--overwrite"}).errors,
                        "a model depends on it");
    }

    void seedAndStepsGiveIdenticalWeightsAndReplacingNeedsConsent()
    {
        const Scratch scratch;
        importDiscs(scratch);
        const QStringList options{"--name", "m", "--steps", "12", "--folds", "1", "--seed", "4"};
        const QString first = train(scratch, options).json["folds"][0]["checksum"].toString();
        QCOMPARE(first.size(), 64);
        QCOMPARE(runGynseg({"predict", scratch.study(), "--model", "m"}).exitCode, 0);
        VERIFY_CONTAINS(train(scratch, options).errors, "has a model 'm' already");
        QCOMPARE(train(scratch, options + QStringList{"--overwrite"}).json["folds"][0]["checksum"],
                 first);
        QCOMPARE(runGynseg({"predict", scratch.study(), "--model", "m"}).json["known"], 0);
    }

    void detachedJobRunsOnUntilCancelled()
    {
        const Scratch scratch;
        importDiscs(scratch);
        QCOMPARE(train(scratch, {"--name", "m", "--minutes", "5", "--detach"}).json["job"], 1);
        QTRY_COMPARE_WITH_TIMEOUT(jobState(scratch), "running", 60'000);
        QCOMPARE(runGynseg({"jobs", "cancel", scratch.study(), "1"}).exitCode, 0);
        QTRY_COMPARE_WITH_TIMEOUT(jobState(scratch), "cancelled", 60'000);
        QCOMPARE(runGynseg({"model", "list", scratch.study()}).json["models"], QJsonArray());
    }

    void refusedTrainingLeavesTheStudyAsItWas()
    {
        const Scratch scratch;
        scratch.writeDiscCohort(2, 0);
        runGynseg({"import", scratch.study(),
                   scratch.write("discs/bare.csv", QByteArray("case,US\na,0.png\nb,1.png"))});
        const QByteArray before = readFile(scratch.study() + "/study.sqlite");
        const Run run = train(scratch, {"--name", "m"});
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.errors, "gynseg: no case has ground truth to train on. Approve masks, or "
                             "import a manifest with masks.\n");
        VERIFY_CONTAINS(train(scratch, {"--name", "m", "--set", "bach=4"}).errors,
                        "no setting 'bach'");
        VERIFY_CONTAINS(train(scratch, {"--name", "m", "--set", "batch=2.5"}).errors,
                        "whole numbers");
        QCOMPARE(train(scratch, {"--name", "m", "--steps", "5", "--minutes", "1"}).exitCode, 2);
        QCOMPARE(readFile(scratch.study() + "/study.sqlite"), before);
    }

    void demoLearnsItsPhantomsAndSaysThatTheyAreSynthetic()
    {
        if (qEnvironmentVariableIsSet("GYNSEG_SANITIZED"))
            QSKIP("Making the phantoms takes too long without optimisation.");
        const Scratch scratch;
        const Run run = runGynseg({"demo", scratch.study(), "--steps", "150"});
        QVERIFY2(run.exitCode == 0, qPrintable(run.errors));
        QCOMPARE(run.json["demo-mr"]["cases"].toArray().size(), 10);
        QCOMPARE_GT(run.json["demo-mr"]["summary"]["dice"]["mean"].toDouble(), 0.7);
        QCOMPARE_GT(run.json["demo-us"]["summary"]["dice"]["mean"].toDouble(), 0.7);
        VERIFY_CONTAINS(run.json["demo-mr"]["notes"].toArray().last().toString(), "synthetic");

        const Scratch real;
        importDiscs(real);
        VERIFY_CONTAINS(runGynseg({"demo", real.study(), "--overwrite"}).errors, "in use");
        QVERIFY(Study::exists(real.study()));
    }
};

QTEST_GUILESS_MAIN(TestTraining)
#include "test_training.moc"
