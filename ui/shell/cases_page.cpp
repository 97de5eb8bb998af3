#include "ui/shell/cases_page.h"

#include "ui/annotate/annotation_view.h"
#include "ui/cohort/case_list.h"
#include "ui/common/controls.h"
#include "ui/common/preferences.h"

#include <QDir>
#include <QTimer>

namespace gynseg {

namespace {

QString preferencesOf(const QString& folder)
{
    return "studies/" + checksumOf(QDir(folder).absolutePath().toUtf8()).left(16);
}

} // namespace

Id CasesPage::lastCaseIn(const QString& folder)
{
    return preference(preferencesOf(folder)).toMap()["list"].toMap()["case"].toLongLong();
}

CasesPage::CasesPage(StudySession& session, QWidget* parent)
    : QSplitter(parent), m_key(preferencesOf(session.study()->folder())),
      m_list(new CaseList(session)), m_annotation(new AnnotationView(session)),
      m_side(new QSplitter(Qt::Vertical))
{
    m_side->addWidget(m_list);
    m_side->addWidget(m_annotation->panel());
    m_side->setStretchFactor(0, 2);
    m_side->setStretchFactor(1, 1);
    m_side->setSizes({460, 230});
    addWidget(m_side);
    addWidget(m_annotation);
    setStretchFactor(1, 1);
    setSizes({290, 1000});

    connect(m_list, &CaseList::caseChosen, m_annotation, &AnnotationView::open);
    connect(m_annotation, &AnnotationView::caseWanted, m_list, &CaseList::choose);
    connect(m_annotation, &AnnotationView::nextWanted, this, [this, &session] {
        if (const Id next = m_list->nextToRead(); next != 0)
            m_list->choose(next);
        else if (session.snapshot()->whole)
            session.activity().showMessage(tr("No other case in this list is left to read."));
    });
    connect(
        m_annotation, &AnnotationView::opened, this,
        [this] { m_annotation->loadAhead({m_list->nextToRead(), m_list->neighbour(1)}); },
        Qt::QueuedConnection);
    addCommand(this, tr("Next case"), {}, "nextCase", {Qt::Key_PageDown},
               [this] { m_list->choose(m_list->neighbour(1)); });
    addCommand(this, tr("Previous case"), {}, "previousCase", {Qt::Key_PageUp},
               [this] { m_list->choose(m_list->neighbour(-1)); });
    addCommand(this, tr("Hide or show the case list"), {}, "sidePanel", {Qt::Key_F9},
               [this] { m_side->setVisible(m_side->isHidden()); });

    restore();
    auto* timer = new QTimer(this); // so that a crash loses the place by seconds at most
    connect(timer, &QTimer::timeout, this, &CasesPage::remember);
    timer->start(2000);
}

CasesPage::~CasesPage()
{
    remember();
    flushPreferences();
    delete m_annotation;
}

void CasesPage::open(Id caseId)
{
    if (caseId == m_annotation->editor().currentCase().id)
        m_annotation->open(caseId); // its mask may have been changed on another page
    m_list->choose(caseId);
}

bool CasesPage::flush()
{
    return m_annotation->editor().flush();
}

void CasesPage::restore()
{
    m_remembered = preference(m_key).toMap();
    m_annotation->restore(m_remembered["annotation"].toMap());
    restoreState(m_remembered["columns"].toByteArray());
    m_side->restoreState(m_remembered["side"].toByteArray());
    m_list->restore(m_remembered["list"].toMap());
}

void CasesPage::remember()
{
    const QVariantMap now{{"annotation", m_annotation->saved()},
                          {"list", m_list->saved()},
                          {"columns", saveState()},
                          {"side", m_side->saveState()}};
    if (m_annotation->editor().currentCase().id != 0 && std::exchange(m_remembered, now) != now)
        setPreference(m_key, now);
}

} // namespace gynseg
