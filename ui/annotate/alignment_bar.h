#pragma once

#include "ui/viewer/viewer.h"

namespace gynseg {

/// Registers the open case's DWI, or nudges it along the viewer's axes.
class AlignmentBar : public QWidget {
    Q_OBJECT

public:
    AlignmentBar(StudySession& session, Viewer& viewer);

private:
    void change(const std::function<RigidTransform(Study&, Id, const Progress&)>& work);

    StudySession& m_session;
    Viewer& m_viewer;
};

} // namespace gynseg
