#pragma once

#include "ui/common/study_session.h"

#include <QTabWidget>

namespace gynseg {

class CasesPage;

/// The pages of one open study.
class Workspace : public QTabWidget {
    Q_OBJECT

public:
    Workspace(std::shared_ptr<Study> study, std::shared_ptr<const StudySnapshot> snapshot,
              ActivityBar& activity, QWidget* parent);
    ~Workspace() override;

    StudySession& session() { return m_session; }
    /// Waits for the writes. False if some stroke could not be saved.
    bool flush();

private:
    void showState();

    StudySession m_session;
    CasesPage* m_cases = nullptr;
    int m_trainingTab = 0;
};

} // namespace gynseg
