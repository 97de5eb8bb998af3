#pragma once

#include "ui/common/study_session.h"
#include "ui/viewer/slice_view.h"

class QActionGroup;
class QComboBox;
class QLabel;
class QSlider;
class QToolBar;

namespace gynseg {

/// A case's sequences side by side, linked in patient space, under a tool bar that pages add to.
class Viewer : public QWidget {
    Q_OBJECT

public:
    explicit Viewer(StudySession& session);

    void open(const CaseImages& images, std::vector<Overlay> overlays);
    /// Loads again the shown sequences whose image or transform differs in `entry`.
    void refreshSequences(const Case& entry);
    const Case& currentCase() const { return m_case; }
    ViewState& state() { return m_state; }
    const SliceView& view(int index) const { return *m_panes.at(index).view; }

    QAction* addTool(Tool tool, const QString& text, const QString& tip, const char* name,
                     const QKeySequence& key);
    /// Adds the controls that every viewer ends with; call it after the page's own tools.
    void addViewControls();
    QToolBar& toolBar() const { return *m_toolBar; }
    /// The text beside the slice slider.
    QLabel& caption() const { return *m_caption; }

private:
    struct Pane {
        QWidget* frame;
        QComboBox* choice;
        SliceView* view;
    };

    Pane newPane();
    void switchSequence(const Pane& pane);
    void nameSequences();
    void showSlice();

    StudySession& m_session;
    ViewState m_state;
    Case m_case;
    QToolBar* m_toolBar;
    QActionGroup* m_tools;
    std::vector<Pane> m_panes;
    QLabel* m_caption;
    QSlider* m_slider;
    QLabel* m_sliceText;
};

} // namespace gynseg
