#pragma once

#include "core/workflows/blanking.h"
#include "ui/common/study_session.h"

#include <QCheckBox>
#include <QDialog>

class QComboBox;
class QLabel;
class QSlider;

namespace gynseg {

class BlankingCanvas;

/// Lets the user look through a scanner's frames, draw over text, and confirm the blanking.
class BlankingDialog : public QDialog {
    Q_OBJECT

public:
    BlankingDialog(QWidget* parent, StudySession& session);

private:
    void showScanner();
    void showFrame();
    void apply();

    StudySession& m_session;
    /// A scanner's frames that wait, or those that are confirmed.
    struct Group {
        QString scanner;
        std::vector<Case> frames;
        bool confirmed = false;
    };

    std::vector<Group> m_groups;
    BlankingRule m_rule;
    QComboBox* m_scanner;
    QSlider* m_frame;
    QCheckBox* m_sector;
    BlankingCanvas* m_canvas;
    QLabel* m_status;
    int m_lastRequest = 0;
};

} // namespace gynseg
