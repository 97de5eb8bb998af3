#include "core/base/files.h"
#include "core/jobs/devices.h"
#include "core/jobs/job_log.h"
#include "core/jobs/local_runner.h"
#include "core/jobs/runner.h"
#include "core/protocol/events.h"
#include "core/protocol/job_folder.h"
#include "core/workflows/train.h"
#include "tests/support/fixtures.h"

#include <QDirListing>
#include <QLockFile>
#include <QObject>
#include <QProcess>
#include <QTest>
#include <csignal>
#include <future>

using namespace gynseg;
using namespace gynseg::test;

class TestJobs : public QObject {
    Q_OBJECT

    static QString stateOf(const Scratch& scratch, int job)
    {
        return jobStateName(loadJob(*Study::open(scratch.study()), job).state);
    }

    static JobFolder folderOfJob(const Scratch& scratch, int job)
    {
        const auto study = Study::open(scratch.study());
        return folderOf(*study, loadJob(*study, job));
    }

    static bool slurmSays(const QString& program, const QStringList& arguments, const QString& part)
    {
        QProcess process;
        process.start(program, arguments);
        return process.waitForFinished() && process.readAllStandardOutput().contains(part.toUtf8());
    }

private slots:
    void pausedAndKilledTrainingEndsWithTheWeightsOfAnUnbrokenOne()
    {
        const Scratch scratch;
        runGynseg({"import", scratch.study(), scratch.writeDiscCohort(20, 2)});
        const QString train =
            "train STUDY TINY --steps 900 --folds 2 --set keepBest=true --set mixup=0.2 --name ";
        VERIFY_RUNS(run(scratch, train + "whole"));
        VERIFY_RUNS(run(scratch, train + "broken --detach"));
        const JobFolder folder = folderOfJob(scratch, 2);
        QTRY_VERIFY_WITH_TIMEOUT(JobLog(folder).readNew().size() > 10, 60'000);
        VERIFY_RUNS(run(scratch, "jobs pause STUDY 2"));
        QTRY_COMPARE_WITH_TIMEOUT(stateOf(scratch, 2), "paused", 60'000);
        QVERIFY(processesOf("gynseg-worker", scratch.study()).isEmpty());

        const std::vector<JobEvent> before = JobLog(folder).readNew();
        VERIFY_RUNS(run(scratch, "jobs resume STUDY 2"));
        QTRY_VERIFY_WITH_TIMEOUT(JobLog(folder).readNew().size() > before.size() + 10, 60'000);
        QCOMPARE(JobLog(folder).readNew().at(before.size() + 1).step, before.back().step + 1);
        for (const QString program : {"gynseg", "gynseg-worker"}) { // as a reboot would
            for (const qint64 id : processesOf(program, scratch.study()))
                kill(pid_t(id), SIGKILL);
        }
        QTRY_VERIFY(processesOf("gynseg", scratch.study()).isEmpty());
        QCOMPARE(run(scratch, "jobs run STUDY").json["jobs"][1]["state"], "done");
        QCOMPARE(folder.attempts(), 3);
        QCOMPARE(weightsOf(scratch.study(), "broken"), weightsOf(scratch.study(), "whole"));
    }

    void priorityDecidesAndPredictionsDoNotWaitForTraining()
    {
        const Scratch scratch;
        runGynseg({"import", scratch.study(), scratch.writeDiscCohort(12, 2)});
        VERIFY_RUNS(run(scratch, "train STUDY TINY --steps 2 --folds 1 --name m"));
        for (const QString name : {"first", "later", "urgent --priority 5"})
            VERIFY_RUNS(run(scratch, "train STUDY TINY --minutes 5 --detach --name " + name));
        QCOMPARE(run(scratch, "predict STUDY --model m").json["predicted"], 2);
        QCOMPARE(stateOf(scratch, 2), "running");
        VERIFY_RUNS(run(scratch, "jobs cancel STUDY 2"));
        QTRY_COMPARE_WITH_TIMEOUT(stateOf(scratch, 4), "running", 60'000);
        QCOMPARE(stateOf(scratch, 3), "queued");
        for (const QString job : {"3", "4"})
            VERIFY_RUNS(run(scratch, "jobs cancel STUDY " + job));
        QTRY_COMPARE_WITH_TIMEOUT(stateOf(scratch, 4), "cancelled", 60'000);
    }

    void badDeviceAndDivergedLossNameTheirCause()
    {
        const Scratch scratch;
        runGynseg({"import", scratch.study(), scratch.writeDiscCohort(12, 2)});
        VERIFY_CONTAINS(run(scratch, "train STUDY --name m --device cuda:63").errors,
                        "no device 'cuda:63'");
        VERIFY_CONTAINS(run(scratch, "train STUDY --name m --sbatch wrap=ls").errors,
                        "cannot go to sbatch");
        VERIFY_CONTAINS(run(scratch, "train STUDY --name m --slurm").errors, "burned-in text");
        QVERIFY(listJobs(*Study::open(scratch.study())).empty());
        VERIFY_CONTAINS(run(scratch, "train STUDY TINY --name m --steps 900 --set "
                                     "matrixLearningRate=10 --set weightDecay=1")
                            .errors,
                        "the loss diverged");
        VERIFY_CONTAINS(run(scratch, "jobs log STUDY 1").output, "the loss diverged");
        QVERIFY(run(scratch, "doctor STUDY")
                    .json["doctor"][0]["finding"]
                    .toString()
                    .startsWith(localDevices().chosen.name));
    }

    void foldsSpreadOverWorkersGiveTheSameWeights()
    {
        const Scratch scratch;
        runGynseg({"import", scratch.study(), scratch.writeDiscCohort(12, 2)});
        const QString train = "train STUDY TINY --steps 5 --folds 3 --name ";
        VERIFY_RUNS(run(scratch, train + "together"));
        QTRY_VERIFY(processesOf("gynseg", scratch.study()).isEmpty());
        QLockFile lease(leasePath(scratch.study()));
        QVERIFY(lease.lock());
        VERIFY_RUNS(run(scratch, train + "apart --detach"));
        const auto study = Study::open(scratch.study());
        takeInModel(*study, loadJob(*study, 2), runOnGpus(folderOfJob(scratch, 2), 2, {}));
        QCOMPARE(weightsOf(scratch.study(), "apart"), weightsOf(scratch.study(), "together"));
    }

    void jobOfAnotherMachineIsTakenOnlyOnceThatHasNoRunner()
    {
        const Scratch scratch;
        runGynseg({"import", scratch.study(), scratch.writeDiscCohort(12, 2)});
        const auto study = Study::open(scratch.study());
        makeFolder(scratch.study() + "/jobs");
        QLockFile own(leasePath(scratch.study()));
        QLockFile other(leasePath(scratch.study(), "other"));
        QVERIFY(own.lock() && other.lock());
        VERIFY_RUNS(run(scratch, "train STUDY TINY --steps 5 --folds 1 --name m --detach"));
        study->database().run("UPDATE jobs SET request = json_set(request, '$.machine', 'other', "
                              "'$.claimed', '2020-01-01T00:00:00Z')");
        own.unlock();
        VERIFY_RUNS(run(scratch, "jobs run STUDY"));
        QCOMPARE(loadJob(*study, 1).state, JobState::Queued);
        other.unlock();
        writeFile(leasePath(scratch.study()), "12"); // as a runner leaves it that is killed at once
        VERIFY_RUNS(run(scratch, "jobs run STUDY"));
        QCOMPARE(loadJob(*study, 1).state, JobState::Done);
    }

    void predictionOfImagesThatChangedMeanwhileIsNotKept()
    {
        const Scratch scratch;
        runGynseg({"import", scratch.study(), scratch.writeDiscCohort(12, 2)});
        VERIFY_RUNS(run(scratch, "train STUDY TINY --steps 5 --folds 1 --name m"));
        const auto study = Study::open(scratch.study());
        std::future<Run> predicted;
        QLockFile lease(leasePath(scratch.study()));
        QVERIFY(lease.lock());
        predicted = std::async([&] { return run(scratch, "predict STUDY --model m"); });
        QTRY_COMPARE_WITH_TIMEOUT(listJobs(*study).size(), 2U, 60'000);
        updateSeries(*study, caseNamed(*study, "disc11").id, caseNamed(*study, "disc0").series[0]);
        lease.unlock();
        VERIFY_CONTAINS(predicted.get().errors, "disc11 changed");
    }

    void fiveFoldsThroughSlurmSurviveARequeueAndGiveTheLocalScores()
    {
        if (!qEnvironmentVariableIsSet("GYNSEG_TEST_SLURM"))
            QSKIP("Run this under scripts/with-slurm.");
        const Scratch scratch;
        runGynseg({"import", scratch.study(), scratch.writeDiscCohort(20, 4)});
        VERIFY_RUNS(run(scratch, "blanking confirm STUDY pictures --no-sector"));
        const QString train = "train STUDY TINY --steps 200 --folds 5 --name ";
        VERIFY_RUNS(run(scratch, train + "local"));
        VERIFY_RUNS(run(scratch, train + "cluster --sbatch partition=test --detach"));
        const JobFolder folder = folderOfJob(scratch, 2);
        for (const auto& file :
             QDirListing(fromPath(folder.root()), QDirListing::IteratorFlag::Recursive |
                                                      QDirListing::IteratorFlag::FilesOnly))
            QVERIFY2(!readFile(file.filePath()).contains("disc1"), qPrintable(file.filePath()));
        QTRY_COMPARE_WITH_TIMEOUT(folder.task(1).attempts(), 1, 120'000);
        // This cluster's first job is the array.
        QCOMPARE(QProcess::execute("scontrol", {"requeue", "1_1"}), 0);
        for (const qint64 id : processesOf("gynseg", scratch.study()))
            kill(pid_t(id), SIGKILL);
        QTRY_VERIFY(processesOf("gynseg", scratch.study()).isEmpty());
        QCOMPARE(run(scratch, "jobs run STUDY").json["jobs"][1]["state"], "done");
        QCOMPARE(folder.task(1).attempts(), 2);
        QCOMPARE(folder.task(4).attempts(), 1);
        QCOMPARE(weightsOf(scratch.study(), "cluster"), weightsOf(scratch.study(), "local"));
        QCOMPARE(run(scratch, "evaluate STUDY --model cluster").json["summary"],
                 run(scratch, "evaluate STUDY --model local").json["summary"]);

        const int job =
            run(scratch, "train STUDY TINY --minutes 20 --name stopped --slurm --detach")
                .json["job"]
                .toInt();
        QTRY_VERIFY_WITH_TIMEOUT(slurmSays("squeue", {}, " R "), 60'000);
        VERIFY_RUNS(run(scratch, QString("jobs cancel STUDY %1").arg(job)));
        QTRY_COMPARE_WITH_TIMEOUT(stateOf(scratch, job), "cancelled", 60'000);
        QVERIFY(!slurmSays("squeue", {}, "gynseg"));
        VERIFY_CONTAINS(run(scratch, train + "refused --sbatch partition=none").errors,
                        "Slurm did not take the job");
    }
};

QTEST_GUILESS_MAIN(TestJobs)
#include "test_jobs.moc"
