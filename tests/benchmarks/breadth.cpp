// Times a whole study through the command line and the window, at the papers' sizes and at ten
// times those. Names among the arguments choose "mr" or "us".
#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/protocol/stopwatch.h"
#include "tests/support/desk.h"
#include "ui/common/background.h"
#include "ui/shell/theme.h"

#include <QApplication>
#include <QProcess>
#include <QRegularExpression>
#include <QTimer>
#include <print>
#include <ranges>

using namespace gynseg;
using namespace gynseg::test;

namespace {

struct Cost {
    double seconds = 0;
    double other = 0; ///< a command's peak in MB, or the window's longest stall in ms
};

using Costs = std::vector<std::pair<QString, Cost>>;

/// Noisy images, each with a bright ellipsoid as its tumour.
void writeCohort(const Scratch& scratch, const Geometry& grid, const QStringList& names, int count)
{
    const QString ending = grid.hasDepth() ? ".nii" : ".png";
    const auto file = [&](std::size_t i, const QString& name) {
        return QString("%1-%2%3").arg(i).arg(name, ending);
    };
    parallelFor(count, {}, {}, [&](std::size_t i) {
        Random random(i);
        const double x0 = grid.size[0] * random.uniform(0.3, 0.7);
        const double radius = grid.size[0] * random.uniform(0.08, 0.2);
        const Mask mask = maskWhere(grid, [&](int x, int y, int z) {
            const int depth = 4 * (z - grid.size[2] / 2);
            return Vec3{x - x0, y - grid.size[1] / 2.0, double(depth)}.length() < radius;
        });
        scratch.write("in/" + file(i, "mask"), asVolume(mask));
        for (const QString& name : names) {
            std::vector<std::uint8_t> values = mask.voxels;
            for (std::uint8_t& value : values)
                value = static_cast<std::uint8_t>(random.uniform(0, 120) + 110 * value);
            scratch.write("in/" + file(i, name), Volume{grid, values});
        }
    });
    QString manifest = "case,age,grade," + names.join(',') + ",mask\n";
    QString table = "case,stage\n";
    for (int i = 0; i < count; ++i) {
        manifest += QString("c%1,%2,%3").arg(i).arg(30 + i % 53).arg(i % 3);
        for (const QString& name : names + QStringList{"mask"})
            manifest += ',' + file(i, name);
        manifest += '\n';
        table += QString("c%1,%2\n").arg(i).arg(i % 4);
    }
    scratch.write("in/manifest.csv", manifest.toUtf8());
    scratch.write("table.csv", table.toUtf8());
}

Cost costOfCommand(const Scratch& scratch, const QString& line)
{
    static const QRegularExpression peak(R"(VmHWM:\s*(\d+))");
    Cost cost;
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    const Stopwatch clock;
    process.start(programPath("gynseg"), wordsOf(scratch, line));
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(10)) {
        QFile status(QString("/proc/%1/status").arg(process.processId()));
        if (status.open(QIODevice::ReadOnly))
            cost.other =
                std::max(cost.other, peak.match(status.readAll()).captured(1).toDouble() / 1024);
    }
    cost.seconds = clock.seconds();
    if (process.exitCode() != 0)
        throw std::runtime_error((line + ": " + process.readAllStandardError()).toStdString());
    return cost;
}

/// Until nothing has run in the background for a moment.
Cost costInWindow(const std::function<void()>& act)
{
    Cost cost;
    const Stopwatch clock;
    double last = 0;
    act();
    for (int quiet = 0; quiet < 30; QTest::qWait(1)) {
        const double now = clock.seconds();
        const double stall = now - std::exchange(last, now);
        cost.other = std::max(cost.other, stall * 1000);
        if (sharedPool().activeThreadCount() > 0 || stall > 0.005) {
            cost.seconds = now;
            quiet = 0;
        }
        ++quiet;
    }
    return cost;
}

Costs costsOfStudy(const Geometry& grid, const QStringList& sequences, int count)
{
    const Scratch scratch;
    writeCohort(scratch, grid, sequences, count);
    Costs costs;
    for (const QString line : {"import STUDY HERE/in/manifest.csv",
                               "import-table STUDY HERE/table.csv",
                               "split STUDY --stratify grade",
                               "cases STUDY",
                               "cohort check STUDY",
                               "cohort characteristics STUDY",
                               "blanking confirm STUDY pictures --no-sector",
                               "train STUDY TINY --steps 100 --folds 2 --name m",
                               "evaluate STUDY --model m",
                               "review queue STUDY --model m",
                               "features STUDY",
                               "agreement STUDY --model m",
                               "report STUDY --out HERE/report.pdf",
                               "export STUDY --format nifti --cases test --out HERE/export",
                               "assign STUDY --reader a --reader b --reads double --cases test",
                               "packet export STUDY --reader a --out HERE/packet",
                               "packet merge STUDY HERE/packet",
                               "audit STUDY",
                               "verify STUDY",
                               "backup STUDY --out HERE/backup"}) {
        if (!line.startsWith("blanking") || !grid.hasDepth())
            costs.emplace_back("gynseg " + line.section(" STUDY", 0, 0),
                               costOfCommand(scratch, line));
    }
    MainWindow window;
    window.resize(1600, 900);
    window.show();
    costs.emplace_back("window: open", costInWindow([&] { window.openStudy(scratch.study()); }));
    for (const QString tab :
         {"Train", "Review", "Gallery", "Subgroups", "Models", "Sources", "Agreement", "Cohort",
          "Progress", "Checks", "Characteristics", "Readers", "Audit trail", "Bin"})
        costs.emplace_back("window: " + tab, costInWindow([&] { showTab(window, tab); }));
    return costs;
}

void compare(const char* title, const Geometry& grid, const QStringList& sequences, int count)
{
    const Costs small = costsOfStudy(grid, sequences, count);
    const Costs large = costsOfStudy(grid, sequences, 10 * count);
    std::println("{} and {} {}: seconds, then peak MB or longest stall in ms", count, 10 * count,
                 title);
    for (const auto& [few, many] : std::views::zip(small, large))
        std::println("{:32}{:7.2f}{:8.2f} ({:4.1f}x){:7.0f}{:7.0f}", few.first.toStdString(),
                     few.second.seconds, many.second.seconds,
                     many.second.seconds / few.second.seconds, few.second.other, many.second.other);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    applyTheme();
    const QStringList chosen = argc > 1 ? QApplication::arguments() : QStringList{"mr", "us"};
    if (chosen.contains("mr"))
        compare("MR examinations", obliqueGrid({128, 128, 20}), {"T2", "DWI", "ADC"}, 200);
    if (chosen.contains("us"))
        compare("frames", {.size = {320, 240, 1}, .calibrated = false}, {"US"}, 1102);
}
