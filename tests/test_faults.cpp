// Breaks programs in the middle of their writes. GYNSEG_KILLS and GYNSEG_SEED set the long run.
#include "core/base/files.h"
#include "core/base/random.h"
#include "core/jobs/local_runner.h"
#include "core/jobs/queue.h"
#include "core/jobs/runner.h"
#include "core/protocol/stopwatch.h"
#include "core/study/assignments.h"
#include "core/study/snapshots.h"
#include "core/workflows/annotation.h"
#include "tests/support/desk.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QLockFile>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QTest>
#include <algorithm>
#include <csignal>
#include <iostream>

using namespace gynseg;
using namespace gynseg::test;

namespace {

constexpr int strokes = 12;

/// In the real window. Each stroke is one pixel, and is printed once the window calls it saved.
int drawStrokes(const QString& folder)
{
    Desk desk(folder);
    if (!QTest::qWaitFor([&] { return !desk.openCase().isEmpty(); }))
        return 1;
    desk.key(Qt::Key_1);
    desk.set("brushSize", 0.5);
    for (int x = 0; x < strokes; ++x) {
        desk.dragThrough({{double(x), 0}});
        if (!desk.editor().flush())
            return 1;
        std::cout << x << std::endl;
    }
    return 0;
}

} // namespace

class TestFaults : public QObject {
    Q_OBJECT

    struct Scenario {
        QString name; ///< and the folder of the study that it starts from
        QString line;
        /// Whether the study holds all that the program has acknowledged, and nothing by halves.
        std::function<bool(Study&, const Run&)> holds;
    };

    Scratch m_scratch;
    std::vector<Scenario> m_scenarios;
    Random m_random{std::uint64_t(qEnvironmentVariableIntValue("GYNSEG_SEED"))};

    void reset(const QString& name) const
    {
        QDir(m_scratch.study()).removeRecursively();
        std::filesystem::copy(toPath(m_scratch.path(name)), toPath(m_scratch.study()),
                              std::filesystem::copy_options::recursive);
    }

    void keepAs(const QString& name) const
    {
        std::filesystem::copy(toPath(m_scratch.study()), toPath(m_scratch.path(name)),
                              std::filesystem::copy_options::recursive);
    }

    bool struck() const { return QFile::exists(m_scratch.path("sign")); }

    /// With a fault of the preloaded library, or a kill after so many milliseconds.
    Run start(const Scenario& scenario, const QString& fault, int killAfter = -1) const
    {
        reset(scenario.name);
        QFile::remove(m_scratch.path("sign"));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LD_PRELOAD", GYNSEG_FAULT_LIBRARY);
        environment.insert("GYNSEG_FAULT", fault);
        environment.insert("GYNSEG_FAULT_FOLDER", m_scratch.study());
        environment.insert("GYNSEG_FAULT_SIGN", m_scratch.path("sign"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(scenario.name == "window" ? QCoreApplication::applicationFilePath()
                                                : programPath("gynseg"),
                      wordsOf(m_scratch, scenario.line));
        if (!process.waitForFinished(killAfter)) {
            const QList<qint64> workers = processesOf("gynseg-worker", m_scratch.study());
            kill(pid_t(scenario.name == "training" && !workers.isEmpty() ? workers.front()
                                                                         : process.processId()),
                 SIGKILL);
            m_scratch.write("sign", QByteArray());
            process.waitForFinished(-1);
        }
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    /// Empty if all is well, also after the same command has run again.
    QString faultAfter(const Scenario& scenario, const Run& broken) const
    {
        if (const Run verified = run(m_scratch, "verify STUDY"); verified.exitCode != 0)
            return verified.output + verified.errors;
        if (!scenario.holds(*Study::open(m_scratch.study()), broken))
            return "work was lost or left by halves";
        if (scenario.name == "window" || broken.exitCode == 0)
            return {};
        const Run again = run(m_scratch, scenario.line);
        return again.exitCode == 0 && scenario.holds(*Study::open(m_scratch.study()), again)
                   ? QString()
                   : "running it again: " + again.errors;
    }

    /// About how many calls this kind of fault can strike.
    int callsOf(const Scenario& scenario, const QString& kind) const
    {
        int calls = 8;
        for (; start(scenario, kind + ' ' + QString::number(calls)), struck(); calls += calls / 2) {
        }
        return calls;
    }

    void addTraining()
    {
        reset("base");
        const QString train = "train STUDY TINY --steps 30 --folds 2 --name m --detach";
        makeFolder(m_scratch.study() + "/jobs");
        {
            QLockFile lease(leasePath(m_scratch.study()));
            lease.lock();
            run(m_scratch, train);
        }
        keepAs("training");
        const auto study = Study::open(m_scratch.study());
        runLocally(folderOf(*study, loadJob(*study, 1)), {});
        keepAs("intake");
        run(m_scratch, "jobs run STUDY");
        const auto holds = [weights = weightsOf(m_scratch.study(), "m")](Study& broken,
                                                                         const Run& ended) {
            const JobState state = loadJob(broken, 1).state;
            if (state == JobState::Failed)
                retryJob(broken, loadJob(broken, 1));
            const bool waits = state == JobState::Failed &&
                               QTest::qWaitFor(
                                   [&] {
                                       return loadJob(broken, 1).finished() &&
                                              processesOf("gynseg", broken.folder()).isEmpty();
                                   },
                                   60'000);
            return state == JobState::Done || waits
                       ? weightsOf(broken.folder(), "m") == weights &&
                             predictionsOf(broken, modelNamed(broken, "m"),
                                           PredictionKind::OutOfFold)
                                     .size() == 6
                       : ended.exitCode != 0 && listModels(broken).empty();
        };
        for (const QString name : {"training", "intake"})
            m_scenarios.push_back({name, "jobs run STUDY", holds});
    }

    void addMerge()
    {
        reset("base");
        run(m_scratch, "blanking confirm STUDY pictures --no-sector");
        run(m_scratch, "packet export STUDY --reader far --cases all --out HERE/packet");
        for (int i = 1; i <= 8; ++i)
            run(m_scratch,
                QString("mask import HERE/packet case-%1 HERE/discs/9-mask.png --approve").arg(i));
        keepAs("merge");
        m_scenarios.push_back(
            {"merge", "packet merge STUDY HERE/packet", [](Study& study, const Run& ended) {
                 const std::size_t merged =
                     latestVersions(study, {Author::Kind::Reader, "far"}).size();
                 return merged + openAssignmentsOf(study, 0).size() == 8 &&
                        (ended.exitCode != 0 || merged == 8);
             }});
    }

private slots:
    void initTestCase()
    {
        QCOMPARE(QProcess::execute("tar", {"xf", QFINDTESTDATA("data/study-format-1.tar.xz"), "-C",
                                           m_scratch.path()}),
                 0);
        keepAs("migration");
        const std::size_t oldCases = listCases(*Study::open(m_scratch.study())).size();
        QDir(m_scratch.study()).removeRecursively();
        runGynseg({"import", m_scratch.study(), m_scratch.writeDiscCohort(8, 2)});
        m_scratch.writeDiscCohort(16, 0);
        QString manifest = "case,US,mask\n";
        for (int i = 8; i < 16; ++i)
            manifest += QString("new%1,%1.png,%1-mask.png\n").arg(i);
        m_scratch.write("discs/more.csv", manifest.toUtf8());
        for (const QString name : {"base", "window", "drawing", "import"})
            keepAs(name);

        const auto first = Study::open(m_scratch.path("base"));
        const Case entry = caseNamed(*first, "disc0");
        const std::array masks{
            loadVersion(*first, entry, entry.groundTruth),
            readMaskOfCase(*first, entry, m_scratch.path("discs/9-mask.png"), {}).mask};
        m_scenarios = {
            {"window", "--draw STUDY",
             [](Study& study, const Run& ended) {
                 const Mask mask =
                     loadDrawing(study, caseNamed(study, "disc0"), currentUser()).history.mask();
                 return std::all_of(mask.voxels.begin(),
                                    mask.voxels.begin() + ended.output.count('\n'),
                                    std::identity()) &&
                        (ended.exitCode != 0 || ended.output.count('\n') == strokes);
             }},
            {"drawing", "mask import STUDY disc0 HERE/discs/9-mask.png --approve",
             [masks](Study& study, const Run& ended) {
                 const Case now = caseNamed(study, "disc0");
                 const Mask truth = loadVersion(study, now, now.groundTruth);
                 return truth == masks[1] || (ended.exitCode != 0 && truth == masks[0]);
             }},
            {"import", "import STUDY HERE/discs/more.csv",
             [](Study& study, const Run& ended) {
                 const std::vector<Case> cases = listCases(study);
                 return cases.size() >= (ended.exitCode == 0 ? 16U : 8U) && cases.size() <= 16 &&
                        std::ranges::count(cases, 0, &Case::groundTruth) == 0;
             }},
            {"migration", "cases STUDY", [oldCases](Study& study, const Run&) {
                 return listCases(study).size() == oldCases &&
                        !weightsOf(study.folder(), "first").isEmpty() &&
                        !listSnapshots(study.folder()).isEmpty();
             }}};
        addMerge();
        addTraining();
    }

    void killsLoseNothingThatWasAcknowledged()
    {
        const int wanted = std::max(qEnvironmentVariableIntValue("GYNSEG_KILLS"), 28);
        int all = 0;
        for (const Scenario& scenario : m_scenarios) {
            const Stopwatch clock;
            VERIFY_RUNS(start(scenario, {}));
            const double milliseconds = clock.seconds() * 1000;
            // A worker that dies at the same write each time could never finish.
            const int calls = scenario.name == "training" ? 0 : callsOf(scenario, "kill");
            int kills = 0;
            while (kills * std::ssize(m_scenarios) < wanted) {
                const bool timed = calls == 0 || kills % 2 == 0;
                const int moment = 1 + int(m_random.uniform(0, timed ? milliseconds : calls));
                const Run broken = timed ? start(scenario, {}, moment)
                                         : start(scenario, QString("kill %1").arg(moment));
                if (!struck())
                    continue;
                ++kills;
                const QString fault = faultAfter(scenario, broken);
                QVERIFY2(fault.isEmpty(), qPrintable(QString("%1 at %2 %3: %4")
                                                         .arg(scenario.name, timed ? "ms" : "call",
                                                              QString::number(moment), fault)));
            }
            all += kills;
        }
        qInfo("%d kills", all);
    }

    void failedWritesGiveAClearMessageAndKeepTheEarlierState()
    {
        const bool every = qEnvironmentVariableIsSet("GYNSEG_KILLS");
        int all = 0;
        for (const Scenario& scenario : m_scenarios) {
            if (scenario.name == "training" || (scenario.name == "window" && !every))
                continue;
            for (const QString kind : {"full", "io", "sync"}) {
                for (int call = 1 + int(m_random.uniform(0, every ? 0 : 4));;
                     call += every ? 1 + call / 20 : 1 + int(m_random.uniform(0, 4.0 * call))) {
                    const Run broken = start(scenario, kind + ' ' + QString::number(call));
                    if (!struck())
                        break;
                    ++all;
                    const QString where =
                        QString("%1, %2 %3: ").arg(scenario.name, kind, QString::number(call));
                    const bool clear =
                        scenario.name == "window" ||
                        broken.errors.contains(QRegularExpression("gynseg: .*cannot .*Check"));
                    QVERIFY2(broken.exitCode == 0 || (broken.exitCode == 1 && clear),
                             qPrintable(where + broken.errors));
                    const QString fault = faultAfter(scenario, broken);
                    QVERIFY2(fault.isEmpty(), qPrintable(where + fault));
                }
            }
        }
        QCOMPARE_GT(all, 20);
        qInfo("%d failed writes", all);
    }

    void readOnlyStudyCanBeReadAndSaysWhyItCannotBeChanged()
    {
        VERIFY_RUNS(start({"base", "cases STUDY"}, "readonly 1"));
        const Run refused = start(m_scenarios.at(1), "readonly 1");
        QCOMPARE(refused.exitCode, 1);
        VERIFY_CONTAINS(refused.errors, "permissions");
        QCOMPARE(readFile(m_scratch.study() + "/study.sqlite"),
                 readFile(m_scratch.path("base/study.sqlite")));
    }

    void eightProcessesShareAStudy()
    {
        reset("intake");
        VERIFY_RUNS(run(m_scratch, "jobs run STUDY"));
        constexpr int rounds = 8;
        for (int user = 0; user < 4; ++user)
            VERIFY_RUNS(run(
                m_scratch,
                QString("mask import STUDY disc0 HERE/discs/15-mask.png --reader r%1").arg(user)));
        std::vector<std::future<QString>> users;
        users.reserve(8);
        for (int user = 0; user < 8; ++user) {
            users.push_back(std::async(std::launch::async, [this, user] {
                QString errors;
                for (int i = 0; i < rounds; ++i) {
                    const QString own = QString("u%1-%2").arg(user).arg(i);
                    const QString line =
                        user < 4 ? QString("mask import STUDY disc0 HERE/discs/%1-mask.png "
                                           "--approve --reader r%2")
                                       .arg(i + 1)
                                       .arg(user)
                        : user < 6
                            ? "import STUDY " +
                                  m_scratch.write(
                                      "discs/" + own + ".csv",
                                      QString("case,US\n%1,%2.png").arg(own).arg(8 + i).toUtf8())
                            : "evaluate STUDY --model m";
                    if (const Run ended = run(m_scratch, line); ended.exitCode != 0)
                        errors += ended.errors;
                }
                return errors;
            }));
        }
        for (std::future<QString>& user : users)
            QCOMPARE(user.get(), "");
        const auto study = Study::open(m_scratch.study());
        QCOMPARE(listCases(*study).size(), 8U + 2 * rounds);
        for (int user = 0; user < 4; ++user) {
            MaskHistory history =
                loadDrawing(*study, caseNamed(*study, "disc0"), QString("r%1").arg(user)).history;
            QCOMPARE(history.mask(),
                     readMaskOfCase(*study, caseNamed(*study, "disc0"),
                                    m_scratch.path(QString("discs/%1-mask.png").arg(rounds)), {})
                         .mask);
            int steps = 0;
            for (; history.undoGesture(); ++steps)
                history.apply(*history.undoGesture());
            QCOMPARE(steps, rounds + 1);
        }
        VERIFY_RUNS(run(m_scratch, "verify STUDY"));
    }
};

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (argc == 3 && std::string_view(argv[1]) == "--draw")
        return drawStrokes(argv[2]);
    TestFaults test;
    return QTest::qExec(&test, argc, argv);
}

#include "test_faults.moc"
