#include "ui/annotate/drawing_tools.h"

#include "ui/annotate/brush_tool.h"
#include "ui/annotate/outline_tools.h"
#include "ui/annotate/prompt_tool.h"
#include "ui/annotate/region_tools.h"
#include "ui/common/controls.h"
#include "ui/common/widgets.h"

#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QSignalBlocker>
#include <QToolBar>
#include <algorithm>

namespace gynseg {
namespace {

class DrawingTools {
    Q_DECLARE_TR_FUNCTIONS(gynseg::DrawingTools)

public:
    DrawingTools(Viewer& viewer, const Workbench& bench, StudySession& session)
        : m_viewer(viewer), m_bench(bench)
    {
        const QString points = tr("Click to add points and drag to move them; Enter or the first "
                                  "point closes. Begin with Ctrl to erase");
        using Kind = BrushTool::Kind;
        const QAction* brush = add<BrushTool>(
            {tr("Brush"), tr("Drag to paint, in any view; Ctrl erases"), "brushTool", Qt::Key_1},
            Kind::Brush);
        const QAction* eraser = add<BrushTool>(
            {tr("Eraser"), tr("Drag to erase, in any view"), "eraserTool", Qt::Key_2},
            Kind::Eraser);
        add<LassoTool>(
            {tr("Lasso"), tr("Drag round the region; Ctrl erases"), "lassoTool", Qt::Key_3});
        add<PolygonTool>({tr("Polygon"), points, "polygonTool", Qt::Key_4});
        add<SplineTool>({tr("Spline"), points, "splineTool", Qt::Key_5});
        add<LiveWireTool>(
            {tr("Live wire"),
             tr("Click along an edge, and the outline follows it; Enter or the first point closes"),
             "liveWireTool", Qt::Key_6});
        const QAction* threshold = add<BrushTool>(
            {tr("Threshold brush"), tr("Paints only tissue like that under the first point"),
             "thresholdTool", Qt::Key_7},
            Kind::Threshold);
        const QAction* region = add<RegionTool>(
            {tr("Region growing"), tr("Click inside; what is alike in all sequences is previewed"),
             "regionTool", Qt::Key_8});
        add<IslandTool>({tr("Islands"),
                         tr("Click an island to remove it; Ctrl+click keeps only that one"),
                         "islandTool", Qt::Key_9});

        addPromptTool(session);
        addDepthSwitch();
        QDoubleSpinBox* diameter = addNumber(
            {brush, eraser, threshold},
            newNumberBox(tr("Brush diameter"), tr("Brush diameter (+ and -)"), "brushSize", 0.5,
                         300, 1),
            [](ToolSettings& settings) -> double& { return settings.lengths().diameter; });
        addTolerance(threshold,
                     [](ToolSettings& settings) -> double& { return settings.brushTolerance; });
        QDoubleSpinBox* tolerance = addTolerance(
            region, [](ToolSettings& settings) -> double& { return settings.regionTolerance; });
        QDoubleSpinBox* reach =
            addNumber({region},
                      newNumberBox(tr("Reach"), tr("How far the region may grow from a click"),
                                   "reach", 1, 1000, 0),
                      [](ToolSettings& settings) -> double& { return settings.lengths().reach; });
        diameter->setPrefix("⌀ ");
        reach->setPrefix("≤ ");
        onSettings([=](const ToolSettings& settings) {
            for (QDoubleSpinBox* box : {diameter, reach})
                box->setSuffix(settings.calibrated ? tr(" mm") : tr(" px"));
        });
        addRange(threshold);

        const auto addStep = [&](const QString& text, const char* name,
                                 const QList<QKeySequence>& keys, int step) {
            addCommand(&viewer, text, {}, name, keys, [=] {
                if (region->isChecked())
                    tolerance->stepBy(step);
                else
                    diameter->setValue(diameter->value() * std::pow(1.25, step));
            });
        };
        addStep(tr("Larger brush or tolerance"), "largerBrush", {Qt::Key_Plus, Qt::Key_Equal}, 1);
        addStep(tr("Smaller brush or tolerance"), "smallerBrush", {Qt::Key_Minus}, -1);
        addCommand(&viewer, tr("Take back the last point"), {}, "takeBack", {Qt::Key_Backspace},
                   [view = &bench.view] {
                       view->tool().takeBack();
                       emit view->changed();
                   });
    }

private:
    using Number = double& (*)(ToolSettings&);

    template <typename T, typename... Arguments>
    QAction* add(const ToolInfo& info, Arguments... arguments)
    {
        return m_viewer.addTool(std::make_unique<T>(m_bench, arguments...), info);
    }

    void onSettings(const std::function<void(ToolSettings&)>& show)
    {
        ToolSettings* settings = &m_bench.settings;
        QObject::connect(settings, &ToolSettings::changed, &m_viewer, [=] { show(*settings); });
    }

    void addOption(const QList<const QAction*>& tools, QWidget* option)
    {
        QAction* place = m_viewer.toolBar().addWidget(option);
        place->setVisible(false);
        QObject::connect(&m_viewer, &Viewer::toolChosen, place, [place, tools] {
            place->setVisible(std::ranges::any_of(tools, &QAction::isChecked));
        });
    }

    QDoubleSpinBox* addNumber(const QList<const QAction*>& tools, QDoubleSpinBox* box,
                              Number number)
    {
        addOption(tools, box);
        onSettings([=](ToolSettings& settings) {
            const QSignalBlocker quiet(box);
            box->setValue(number(settings));
        });
        QObject::connect(
            box, &QDoubleSpinBox::valueChanged, box, [number, bench = m_bench](double value) {
                number(bench.settings) = value;
                // A range that is typed is meant to stay.
                bench.settings.rangeFixed |= &number(bench.settings) == &bench.settings.low ||
                                             &number(bench.settings) == &bench.settings.high;
                emit bench.settings.changed();
                emit bench.view.changed();
            });
        return box;
    }

    QDoubleSpinBox* addTolerance(const QAction* tool, Number number)
    {
        QDoubleSpinBox* box = newNumberBox(tr("Tolerance"),
                                           tr("How far a value may differ from the first point's, "
                                              "in percent of the sequence's range"),
                                           "tolerance", 1, 100, 0);
        box->setPrefix("± ");
        box->setSuffix("%");
        return addNumber({tool}, box, number);
    }

    void addPromptTool(StudySession& session)
    {
        auto made = std::make_unique<PromptTool>(m_bench, &session);
        PromptTool* tool = made.get();
        const QAction* action = m_viewer.addTool(
            std::move(made),
            {tr("Model"),
             tr("Drag a box, or click inside the tumour; Ctrl+click is outside. Enter applies"),
             "promptTool", Qt::Key_P});
        QAction* carryOn =
            addCommand(&m_viewer.toolBar(), tr("Carry on"),
                       tr("The outline goes on through the neighbouring slices or frames"),
                       "carryOn", {Qt::Key_V}, [] {});
        carryOn->setCheckable(true);
        carryOn->setVisible(false);
        QObject::connect(carryOn, &QAction::toggled, &m_viewer,
                         [tool](bool on) { tool->setCarryOn(on); });
        const auto prepare = [=, editor = &m_bench.editor] {
            carryOn->setVisible(action->isChecked() &&
                                editor->history().mask().geometry.size[2] > 1);
            if (action->isChecked())
                tool->prepare();
        };
        QObject::connect(&m_viewer, &Viewer::toolChosen, carryOn, prepare);
        QObject::connect(&m_bench.editor, &MaskEditor::opened, carryOn, prepare);
    }

    void addDepthSwitch()
    {
        QAction* depth = addCommand(&m_viewer.toolBar(), tr("3-D"),
                                    tr("Work through the slices: brushes are spheres, and growing, "
                                       "islands and the Mask menu act on the whole structure"),
                                    "throughSlices", {Qt::Key_S}, [bench = m_bench] {
                                        bench.settings.wantsDepth = !bench.settings.wantsDepth;
                                        emit bench.settings.changed();
                                        emit bench.view.changed();
                                    });
        depth->setCheckable(true);
        onSettings([=](const ToolSettings& settings) {
            depth->setChecked(settings.wantsDepth);
            depth->setVisible(settings.hasDepth);
        });
    }

    void addRange(const QAction* tool)
    {
        auto* fixed = new QCheckBox;
        fixed->setObjectName("rangeFixed");
        fixed->setToolTip(tr("Keep this sequence's range, in whichever view you draw"));
        fixed->setFocusPolicy(Qt::TabFocus);
        addOption({tool}, fixed);
        const auto addEnd = [&](const QString& label, const char* name, Number number) {
            QDoubleSpinBox* box =
                addNumber({tool}, newNumberBox(label, label, name, -1e9, 1e9, 0), number);
            box->setButtonSymbols(QAbstractSpinBox::NoButtons);
            box->setFixedWidth(62);
            onSettings([=](ToolSettings& settings) {
                const QSignalBlocker quiet(box);
                const double span = std::abs(settings.high - settings.low);
                box->setDecimals(span > 0 ? std::clamp(2 - int(std::ceil(std::log10(span))), 0, 6)
                                          : 0);
                box->setValue(number(settings));
            });
        };
        addEnd(tr("The lowest value to paint"), "rangeLow",
               [](ToolSettings& settings) -> double& { return settings.low; });
        addEnd(tr("The highest value to paint"), "rangeHigh",
               [](ToolSettings& settings) -> double& { return settings.high; });
        onSettings([=](const ToolSettings& settings) {
            fixed->setText(tr("Fix %1").arg(
                settings.rangeSequence.isEmpty() ? tr("range") : settings.rangeSequence));
            fixed->setChecked(settings.rangeFixed);
        });
        QObject::connect(fixed, &QCheckBox::clicked, fixed,
                         [settings = &m_bench.settings](bool on) { settings->rangeFixed = on; });
    }

    Viewer& m_viewer;
    Workbench m_bench;
};

} // namespace

void addDrawingTools(Viewer& viewer, const Workbench& bench, StudySession& session)
{
    const DrawingTools tools(viewer, bench, session);
}

} // namespace gynseg
