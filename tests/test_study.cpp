#include "core/base/files.h"
#include "core/workflows/annotation.h"
#include "core/workflows/import.h"
#include "core/workflows/verify.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace gynseg;
using namespace gynseg::test;

class TestStudy : public QObject {
    Q_OBJECT

    static std::shared_ptr<Study> smallStudy(const Scratch& scratch)
    {
        importPaths(scratch.study(), {scratch.writeDiscCohort(3, 0)}, {}, {});
        return Study::open(scratch.study());
    }

private slots:
    void drawingLeavesGroundTruthAloneUntilApproved()
    {
        const Scratch scratch;
        const auto study = smallStudy(scratch);
        const Case before = caseNamed(*study, "disc0");
        const Mask imported = loadVersion(*study, before, before.groundTruth);
        const Mask drawn = boxMask(before.grid(), {{1, 2, 0}, {5, 4, 1}});
        replaceDrawing(*study, {before, "first"}, {drawn});
        QCOMPARE(caseNamed(*study, "disc0").groundTruth, before.groundTruth);
        QVERIFY(caseNamed(*study, "disc0").hasDraft);
        QCOMPARE(loadDrawing(*study, before, "second").history.mask(), imported);

        const SeenMasks seen{{tumourStructure, loadState(*study, before.groundTruth)}};
        VERIFY_CONTAINS(errorOf([&] { approveDrawing(*study, before.id, "first", &seen); }),
                        "changed elsewhere");
        approveDrawing(*study, before.id, "first");
        const Case after = caseNamed(*study, "disc0");
        QVERIFY(!after.hasDraft);
        QCOMPARE(loadVersion(*study, after, after.groundTruth), drawn);
        QCOMPARE(loadVersion(*study, after, before.groundTruth), imported);
        QCOMPARE(listVersions(*study, after.id).back().parent, before.groundTruth);
    }

    void maskCommandsImportApproveAndList()
    {
        const Scratch scratch;
        smallStudy(scratch);
        const QString mask = scratch.write(
            "new.png", asVolume(boxMask({.size = {64, 64, 1}}, {{0, 0, 0}, {7, 3, 1}})));
        QCOMPARE(runGynseg({"mask", "import", scratch.study(), "disc1", mask}).json["draft"], true);
        QCOMPARE(runGynseg({"mask", "approve", scratch.study(), "disc1"}).json["draft"], false);
        const QJsonValue latest =
            runGynseg({"mask", "history", scratch.study(), "disc1"}).json["versions"][1];
        QCOMPARE(latest["voxels"], 21);
        QCOMPARE(latest["ground_truth"], true);
    }

    void failedTransactionChangesNothing()
    {
        const Scratch scratch;
        const auto study = smallStudy(scratch);
        const auto halfDone = [&] {
            study->setSetting("half", 1);
            throw Error("stop");
        };
        QCOMPARE(errorOf([&] { study->write(halfDone); }), "stop");
        QVERIFY(!study->setting("half").isValid());
    }

    void movedStudyIsSoundUntilTamperedWith()
    {
        const Scratch scratch;
        smallStudy(scratch);
        QVERIFY(QDir().rename(scratch.study(), scratch.path("moved")));
        QCOMPARE(runGynseg({"verify", scratch.path("moved")}).exitCode, 0);

        const auto study = Study::open(scratch.path("moved"));
        study->database().run("DELETE FROM audit WHERE id = (SELECT max(id) FROM audit)");
        VERIFY_CONTAINS(verifyStudy(*study, {}).join(' '), "removed");
        study->database().run("UPDATE audit SET who = 'other' WHERE id = 2");
        VERIFY_CONTAINS(verifyStudy(*study, {}).join(' '), "altered at entry 2");
        writeFile(study->images().pathOf(caseNamed(*study, "disc2").series.front().checksum),
                  "other");
        VERIFY_CONTAINS(verifyStudy(*study, {}).join(' '), "case disc2");
        QCOMPARE(runGynseg({"verify", scratch.path("moved")}).exitCode, 1);
    }

    void newerStudyAndForeignFolderAreRefusedUntouched()
    {
        const Scratch scratch;
        smallStudy(scratch)->database().run("PRAGMA user_version = 999");
        const QByteArray before = readFile(scratch.study() + "/study.sqlite");
        VERIFY_CONTAINS(errorOf([&] { Study::open(scratch.study()); }), "newer");
        QCOMPARE(readFile(scratch.study() + "/study.sqlite"), before);
        VERIFY_CONTAINS(errorOf([&] { Study::openOrCreate(scratch.path("discs")); }),
                        "holds other files");
    }
};

QTEST_GUILESS_MAIN(TestStudy)
#include "test_study.moc"
