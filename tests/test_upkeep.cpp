#include "core/base/files.h"
#include "core/study/models.h"
#include "core/study/snapshots.h"
#include "core/workflows/verify.h"
#include "tests/support/cases.h"
#include "tests/support/fixtures.h"

#include <QDateTime>
#include <QDir>
#include <QDirListing>
#include <QFile>
#include <QObject>
#include <QProcess>
#include <QTest>
#include <thread>

using namespace gynseg;
using namespace gynseg::test;

class TestUpkeep : public QObject {
    Q_OBJECT

    static void trainDiscs(const Scratch& scratch)
    {
        runGynseg({"import", scratch.study(), scratch.writeDiscCohort(12, 3)});
        run(scratch, "train STUDY TINY --steps 40 --folds 1 --name m");
    }

    /// The files under the folder that hold this text, in their content or their name.
    static QStringList filesWith(const QString& folder, const QString& text)
    {
        QStringList found;
        for (const auto& file : QDirListing(folder, QDirListing::IteratorFlag::Recursive |
                                                        QDirListing::IteratorFlag::FilesOnly |
                                                        QDirListing::IteratorFlag::IncludeHidden)) {
            if (file.fileName().contains(text) || readFile(file.filePath()).contains(text.toUtf8()))
                found << file.filePath();
        }
        return found;
    }

private slots:
    void backupOfALiveStudyRestoresEveryNumber()
    {
        const Scratch scratch;
        trainDiscs(scratch);
        const QJsonValue scores = run(scratch, "evaluate STUDY --model m").json;
        std::jthread reader([&](const std::stop_token& stop) {
            for (int i = 0; !stop.stop_requested(); ++i)
                run(scratch, QString("mask import STUDY disc1 HERE/discs/%1-mask.png").arg(i % 5));
        });
        VERIFY_RUNS(run(scratch, "backup STUDY --out HERE/backup"));
        reader = {};
        QCOMPARE(QFile::permissions(scratch.path("backup/identity.sqlite")) &
                     (QFile::ReadGroup | QFile::ReadOther),
                 QFile::Permissions());
        VERIFY_RUNS(run(scratch, "restore HERE/anew --from HERE/backup"));
        QCOMPARE(run(scratch, "evaluate HERE/anew --model m").json, scores);

        VERIFY_RUNS(run(scratch, "mask import STUDY disc10 HERE/discs/0-mask.png --approve"));
        const auto open = Study::open(scratch.study());
        QFile::remove(open->images().pathOf(caseNamed(*open, "disc2").series[0].checksum));
        QCOMPARE(run(scratch, "restore STUDY --from HERE/backup").exitCode, 1);
        VERIFY_RUNS(run(scratch, "restore STUDY --from HERE/backup --overwrite"));
        QCOMPARE(run(scratch, "evaluate STUDY --model m").json, scores);
        QCOMPARE(verifyStudy(*open, {}), QStringList());
        QCOMPARE(readersOf(*Study::open(listSnapshots(scratch.study()).back()),
                           caseNamed(*open, "disc10").id)
                     .size(),
                 1);

        runGynseg({"import", scratch.path("other"), scratch.path("discs/0.png")});
        VERIFY_CONTAINS(run(scratch, "restore HERE/other --from HERE/backup --overwrite").errors,
                        "another study");
    }

    void restoreCanBeUndoneAfterFilesWereSwept()
    {
        const Scratch scratch;
        trainDiscs(scratch);
        VERIFY_RUNS(run(scratch, "backup STUDY --out HERE/backup"));
        runGynseg(
            {"import", scratch.study(), scratch.write("new.nrrd", rampVolume(obliqueGrid()))});
        const auto study = Study::open(scratch.study());
        QFile image(study->images().pathOf(listCases(*study).back().series[0].checksum));
        QVERIFY(image.open(QIODevice::ReadOnly) &&
                image.setFileTime(QDateTime::currentDateTime().addDays(-7),
                                  QFile::FileModificationTime));
        QTRY_VERIFY(processesOf("gynseg", scratch.study()).isEmpty());
        for (const QString line : {"restore STUDY --from HERE/backup --overwrite",
                                   "bin put STUDY --model m", "bin empty STUDY"})
            VERIFY_RUNS(run(scratch, line));
        VERIFY_RUNS(run(scratch, "restore STUDY --overwrite --from " +
                                     listSnapshots(scratch.study()).filter("-kept").back()));
        QCOMPARE(listCases(*study).size(), 13U);
        VERIFY_RUNS(run(scratch, "verify STUDY"));
    }

    void damagedStudyComesBackFromItsOwnSnapshot()
    {
        const Scratch scratch;
        runGynseg({"import", scratch.study(), scratch.writeDiscCohort(3, 0)});
        scratch.write("study/study.sqlite", QByteArray(9000, 'x'));
        VERIFY_CONTAINS(run(scratch, "cases STUDY").errors, "Restore the study");
        VERIFY_RUNS(
            run(scratch, "restore STUDY --overwrite --from " +
                             run(scratch, "restore STUDY").json["snapshots"][0].toString()));
        QCOMPARE(run(scratch, "cases STUDY").json["cases"].toArray().size(), 3);
        VERIFY_RUNS(run(scratch, "verify STUDY"));
        const auto study = Study::open(scratch.study());
        for (int i = 0; i < 9; ++i) {
            QTest::qWait(2);
            takeSnapshot(study->folder(), study->database());
        }
        QCOMPARE_LE(listSnapshots(scratch.study()).size(), 7);
    }

    void sharedStudyKeepsItsPermissionsAndASnapshotOfTheIdentities()
    {
        const Scratch scratch;
        const auto shared = std::filesystem::perms(0770);
        makeFolder(scratch.study());
        permissions(toPath(scratch.study()), shared);
        runGynseg({"import", scratch.study(), scratch.writeDiscCohort(3, 0)});
        const QString first = listSnapshots(scratch.study()).at(0);
        QVERIFY(status(toPath(first)).permissions() == shared);
        const auto study = Study::open(scratch.study());
        QFile::remove(scratch.study() + "/identity.sqlite"); // as a reader cannot read it
        for (int i = 0; i < 9; ++i) {
            QTest::qWait(2);
            takeSnapshot(study->folder(), study->database());
        }
        QVERIFY(QFile::exists(first + "/identity.sqlite"));
    }

    void deletingGoesToTheBinUntilItIsEmptied()
    {
        const Scratch scratch;
        trainDiscs(scratch);
        const QString image = caseNamed(*Study::open(scratch.study()), "disc1").series[0].checksum;
        QCOMPARE(run(scratch, "bin put STUDY --cases disc1,disc2 --model m")
                     .json["bin"]
                     .toArray()
                     .size(),
                 3);
        QCOMPARE(run(scratch, "cases STUDY").json["cases"].toArray().size(), 10);
        VERIFY_RUNS(run(scratch, "bin restore STUDY --cases disc2 --model m"));
        VERIFY_RUNS(run(scratch, "evaluate STUDY --model m"));
        VERIFY_RUNS(run(scratch, "bin put STUDY --model m"));
        QCOMPARE(run(scratch, "bin empty STUDY").json["removed"], 2);
        QVERIFY(!QFile::exists(scratch.study() + "/images/" + image) &&
                QDir(scratch.study() + "/models").isEmpty());
        QCOMPARE(run(scratch, "cases STUDY").json["cases"].toArray().size(), 11);
        VERIFY_RUNS(run(scratch, "verify STUDY"));
    }

    void withdrawnPatientLeavesNoTraceAndNoBackupBringsThemBack()
    {
        const Scratch scratch;
        const Geometry grid = obliqueGrid({32, 32, 3});
        for (int i = 0; i < 5; ++i) {
            DicomSeries series = mrSeries(QString("RECORD%1").arg(i), 1, "t2");
            series.identity.name = QString("Surname%1^Given").arg(i);
            scratch.writeDicom(QString("in/%1").arg(i),
                               volumeOf(grid, [&](int x, int, int) { return float(x * (i + 1)); }),
                               series);
        }
        VERIFY_RUNS(run(scratch, "import STUDY HERE/in"));
        const auto study = Study::open(scratch.study());
        for (const Case& entry : listCases(*study))
            storeGroundTruth(*study, entry, boxMask(entry.grid(), {{4, 4, 0}, {12, 12, 2}}));
        VERIFY_RUNS(run(scratch, "split STUDY --test 0"));
        VERIFY_RUNS(run(
            scratch, "import-table STUDY " +
                         scratch.write("t.csv", QByteArray("case,finding\nP0005-MR1,rarissima"))));
        VERIFY_RUNS(run(scratch, "train STUDY TINY --steps 2 --folds 2 --name m"));
        VERIFY_RUNS(run(scratch, "backup STUDY --out HERE/backup"));
        takeSnapshot(study->folder(), study->database());
        VERIFY_RUNS(run(scratch, "train STUDY TINY --minutes 5 --folds 2 --name running --detach"));
        const QStringList traces{"RECORD4", "Surname4", "P0005", "rarissima",
                                 caseNamed(*study, "P0005-MR1").series[0].checksum};
        for (const QString& trace : traces)
            QVERIFY(filesWith(scratch.study(), trace).size() > 1);

        QCOMPARE(run(scratch, "withdraw STUDY P0005").json["models"], QJsonArray{"m"});
        QTRY_VERIFY_WITH_TIMEOUT(processesOf("gynseg", scratch.study()).isEmpty(), 60'000);
        for (const QString step :
             {"verify STUDY", "restore STUDY --from HERE/backup --overwrite", "verify STUDY"}) {
            VERIFY_RUNS(run(scratch, step));
            for (const QString& trace : traces)
                QCOMPARE(filesWith(scratch.study(), trace), QStringList());
            QCOMPARE(filesWith(scratch.study() + "/jobs", ".safetensors"), QStringList());
            QCOMPARE(modelNamed(*study, "m").withdrawn, 1);
        }
        QVERIFY(!filesWith(scratch.study(), "Surname3").isEmpty());
        VERIFY_CONTAINS(run(scratch, "import STUDY HERE/in").errors, "has withdrawn");
        QCOMPARE(filesWith(scratch.study(), "Surname4"), QStringList());
        scratch.writeDicom("later", rampVolume(grid), mrSeries("RECORD9", 1, "t2"));
        VERIFY_RUNS(run(scratch, "import STUDY HERE/later"));
        QCOMPARE(listCases(*study).back().patient, "P0006");
    }

    void studyOfEachFormatOpensWhole_data()
    {
        QTest::addColumn<int>("format");
        for (const int format : {2, 3})
            QTest::addRow("%d", format) << format;
    }

    /// Each archive has the scores and the history that its version printed. test_protocols has
    /// format 1.
    void studyOfEachFormatOpensWhole()
    {
        QFETCH(int, format);
        const Scratch scratch;
        QCOMPARE(
            QProcess::execute(
                "tar", {"xf", QFINDTESTDATA(QString("data/study-format-%1.tar.xz").arg(format)),
                        "-C", scratch.path()}),
            0);
        VERIFY_RUNS(run(scratch, "verify STUDY"));
        const auto printed = [&](const QString& name) {
            return QJsonValue::fromJson(readFile(scratch.path(name)));
        };
        QCOMPARE(run(scratch, "evaluate STUDY --model m").json["summary"]["dice"],
                 printed("scores.json")["summary"]["dice"]);
        QCOMPARE(run(scratch, "mask measure STUDY disc1 --reader first").json,
                 printed("draft.json"));
        VERIFY_RUNS(run(scratch, "mask undo STUDY disc1 --reader first"));
        QCOMPARE(listSnapshots(scratch.study()).size(), 1);
        if (format < 3)
            return;
        QCOMPARE(run(scratch, "packet merge STUDY HERE/packet").json["versions"], 1);
        VERIFY_RUNS(run(scratch, "model import STUDY HERE/m.safetensors --name again"));
        QCOMPARE(weightsOf(scratch.study(), "again"), weightsOf(scratch.study(), "m"));
    }
};

QTEST_GUILESS_MAIN(TestUpkeep)
#include "test_upkeep.moc"
