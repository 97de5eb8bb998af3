#pragma once

#include "core/workflows/prompter.h"
#include "ui/annotate/drawing_tool.h"

#include <QLineF>
#include <QPainter>

namespace gynseg {

/// A box or clicks, from which a promptable model previews an outline.
class PromptTool : public DrawingTool {
public:
    PromptTool(const Workbench& bench, StudySession* session);
    ~PromptTool() override;

    /// Starts the model and prepares the open case, in the background.
    void prepare();
    void setCarryOn(bool on);

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void doubleClick(const Pointer& /*pointer*/) override {}
    bool takeBack() override;
    void paint(QPainter& painter, const ViewPlane& plane,
               const QTransform& toScreen) const override;

private:
    /// Why the model cannot be used on the open case; empty if it can.
    QString objection();
    void outline();

    StudySession& m_session;
    QObject m_connections;
    std::shared_ptr<Prompter> m_prompter;
    Prompt m_prompt;
    std::optional<QLineF> m_drag; ///< in shares of the frame
    bool m_moved = false;
    bool m_outside = false;
};

} // namespace gynseg
