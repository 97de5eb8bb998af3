// Times the real window from an input event to painted pixels, on three sequences of 512x512x24.

#include "core/protocol/stopwatch.h"
#include "core/statistics/summary.h"
#include "core/workflows/import.h"
#include "tests/support/driving.h"
#include "tests/support/fixtures.h"
#include "ui/shell/main_window.h"
#include "ui/shell/theme.h"
#include "ui/viewer/viewer.h"

#include <QApplication>
#include <iostream>

int main(int argc, char** argv)
{
    using namespace gynseg;
    using namespace gynseg::test;
    const QApplication application(argc, argv);
    const Scratch scratch;
    scratch.write("in/t2.nrrd", rampVolume(obliqueGrid({512, 512, 24})));
    scratch.write("in/mask.nrrd",
                  asVolume(boxMask(obliqueGrid({512, 512, 24}), {{200, 200, 0}, {300, 300, 24}})));
    const QByteArray manifest = "case,T2,DWI,ADC,mask\na,t2.nrrd,t2.nrrd,t2.nrrd,mask.nrrd";
    importPaths(scratch.study(), {scratch.write("in/cases.csv", manifest)}, {}, {});

    applyTheme();
    MainWindow window;
    window.resize(1920, 1080);
    window.show();
    window.openStudy(scratch.study());
    auto& viewer = shown<Viewer>(window);
    auto& view = shown<SliceView>(window);
    const auto time = [&](const char* action, const std::function<void(int)>& act) {
        std::vector<double> milliseconds;
        for (int i = 0; i < 200; ++i) {
            const Stopwatch clock;
            act(i);
            QCoreApplication::processEvents();
            milliseconds.push_back(clock.seconds() * 1000);
        }
        std::ranges::sort(milliseconds);
        std::cout << action << ": " << quantile(milliseconds, 0.95)
                  << " ms at the 95th percentile\n";
    };
    const auto wiggle = [&](Qt::MouseButton button) {
        return [&, button](int i) {
            drag(view, button, QPointF(100 + i, 400), QPointF(100 + i + (i % 2 ? 4 : -4), 400));
        };
    };
    time("slice step",
         [&](int i) { QTest::keyClick(&view, i / 20 % 2 ? Qt::Key_Down : Qt::Key_Up); });
    time("pan", wiggle(Qt::MiddleButton));
    time("window and level", wiggle(Qt::LeftButton));
    viewer.state().setTool(Tool::Brush);
    time("brush stroke", wiggle(Qt::LeftButton));
}
