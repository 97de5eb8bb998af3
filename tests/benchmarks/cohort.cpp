// Times the cohort table of the real window, from the request to the painted result.
#include "core/study/cohort.h"

#include "core/base/random.h"
#include "core/protocol/stopwatch.h"
#include "core/statistics/summary.h"
#include "tests/support/cases.h"
#include "tests/support/driving.h"
#include "tests/support/fixtures.h"
#include "ui/cohort/cohort_browser.h"
#include "ui/shell/main_window.h"
#include "ui/shell/theme.h"
#include "ui/shell/workspace.h"
#include "ui/viewer/viewer.h"

#include <QApplication>
#include <QEventLoop>
#include <QHeaderView>
#include <cstdio>

using namespace gynseg;
using namespace gynseg::test;

namespace {

/// Two cases a patient, three sequences and five fields a case; half have ground truth.
void fill(Study& study, int count)
{
    const Geometry grid = obliqueGrid();
    std::vector<Series> series;
    for (const char* name : {"T2", "DWI", "ADC"})
        series.push_back(storeSeries(study, name, rampVolume(grid)));
    const Mask mask = boxMask(grid, {{1, 1, 1}, {5, 5, 3}});
    Random random(1);
    study.write([&] {
        for (int i = 0; i < count; ++i) {
            const auto one = [&](int choices) {
                return QString::number(int(random.uniform(0, choices)));
            };
            const QString patient = QString("P%1").arg(i / 2);
            Case entry{.name = one(1'000'000) + '-' + QString::number(i),
                       .modality = "MR",
                       .patientId = ensurePatient(study, patient, patient).id,
                       .reference = "T2",
                       .series = series,
                       .fields = {{"age", one(90)},
                                  {"stage", one(4)},
                                  {"scanner", "Scanner " + one(6)},
                                  {"site", "Site " + one(20)},
                                  {"CA125", one(50'000)}}};
            entry.id = addCase(study, entry, entry.name);
            if (i % 2 == 0)
                storeGroundTruth(study, entry, mask);
        }
    });
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    applyTheme();
    for (const int count : {1'000, 100'000}) {
        const Scratch scratch;
        fill(*Study::openOrCreate(scratch.study()), count);
        std::map<std::string, std::vector<double>> times;
        for (int round = 0; round < 5; ++round) {
            MainWindow window;
            window.resize(1600, 900);
            window.show();
            const Stopwatch opening;
            window.openStudy(scratch.study());
            shown<Viewer>(window);
            times["open the study, to its first case"].push_back(opening.seconds());
            StudySession& session = shown<Workspace>(window).session();
            while (!session.snapshot()->whole)
                QTest::qWait(1);
            times["and until all its cases are listed"].push_back(opening.seconds());
            QTest::qWait(2000);
            auto* browser = window.findChild<CohortBrowser*>();
            const auto time = [&](const char* name, const std::function<void()>& act) {
                QEventLoop loop;
                QObject::connect(browser, &CohortBrowser::listed, &loop, &QEventLoop::quit);
                const Stopwatch clock;
                act();
                loop.exec();
                browser->repaint();
                times[name].push_back(clock.seconds());
            };
            time("open the cohort table", [&] { showTab(window, "Cohort"); });
            time("load it again after a change", [&] { emit session.changed(); });
            QHeaderView* header = shown<QTableView>(window, "cohort").horizontalHeader();
            time("sort by name",
                 [&] { header->setSortIndicator(Cohort::Name, Qt::AscendingOrder); });
            time("sort by a number",
                 [&] { header->setSortIndicator(Cohort::FirstField, Qt::DescendingOrder); });
            time("filter by a word", [&] { browser->setQuery("12"); });
            time("filter by two conditions", [&] { browser->setQuery("age>60 status=approved"); });
        }
        for (const auto& [name, seconds] : times)
            std::printf("%7d cases  %-34s %7.1f ms\n", count, name.c_str(),
                        *summarise(seconds).median * 1000);
    }
}
