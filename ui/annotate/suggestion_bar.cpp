#include "ui/annotate/suggestion_bar.h"

#include "core/image/frames.h"
#include "core/workflows/suggestions.h"
#include "ui/common/controls.h"
#include "ui/common/widgets.h"

#include <QHBoxLayout>
#include <QToolBar>
#include <algorithm>

namespace gynseg {

SuggestionBar::SuggestionBar(StudySession& session, MaskEditor& editor, ViewState& view)
    : m_session(session), m_editor(editor), m_view(view), m_text(new ElidedLabel("suggestion"))
{
    setProperty("tone", "message");
    auto* bar = new QToolBar;
    m_actions << addCommand(bar, tr("Hide"), tr("Draw this case without the suggestion"),
                            "declineSuggestion", {}, [this] {
                                m_declined.insert(m_shown);
                                offer();
                            });
    m_actions << addCommand(bar, tr("Start from it"),
                            tr("Make the suggestion your mask; that can be undone"),
                            "acceptSuggestion", {Qt::Key_U}, [this] { accept(); });
    bar->widgetForAction(m_actions.back())->setProperty("role", "primary");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 0, 0, 0);
    row->addWidget(m_text, 1);
    row->addWidget(bar);
    hide();
    connect(&editor, &MaskEditor::opened, this, &SuggestionBar::withdraw);
    connect(&editor, &MaskEditor::changed, this, &SuggestionBar::offer);
    connect(&editor, &MaskEditor::structuresChanged, this, &SuggestionBar::computeAhead);
    connect(&session, &StudySession::changed, this, [this] {
        offer();
        computeAhead();
    });
}

const Model* SuggestionBar::model() const
{
    const StudySnapshot& snapshot = *m_session.snapshot();
    const auto found = std::ranges::find(snapshot.models, snapshot.suggestingModel, &Model::name);
    return found == snapshot.models.end() ? nullptr : &*found;
}

bool SuggestionBar::wanted(const Case& entry) const
{
    const StudySnapshot& snapshot = *m_session.snapshot();
    return model() && wantsSuggestion(entry, *model(), snapshot.worklist.isBlinded(entry.id),
                                      snapshot.suggestsOnTestCases);
}

void SuggestionBar::withdraw()
{
    if (std::exchange(m_shown, 0) != 0)
        m_view.setOverlays(ViewState::Suggestion, {});
    hide();
}

void SuggestionBar::offer()
{
    const StudySnapshot& snapshot = *m_session.snapshot();
    const Drawing& drawing = m_editor.drawing();
    const Case* entry = snapshot.findCase(drawing.read.entry.id);
    const auto found = snapshot.suggestions.find(drawing.read.entry.id);
    if (!entry || found == snapshot.suggestions.end() || !wanted(*entry) || drawing.blinded ||
        snapshot.awaitsSet(*entry) || drawing.truth || drawing.read.structure != tumourStructure ||
        m_declined.contains(found->second.id) || drawing.history.state() != MaskState())
        return withdraw();
    if (std::exchange(m_shown, found->second.id) == found->second.id)
        return;
    inBackground(
        sharedPool(), this,
        [study = m_session.study(), open = *entry, id = m_shown] {
            return std::make_shared<const Mask>(loadPrediction(*study, open, id).trimmed());
        },
        [this, id = m_shown, name = model()->name](const std::shared_ptr<const Mask>& mask) {
            if (id != m_shown)
                return;
            const bool any = mask->count() > 0;
            m_text->setText((any ? tr("%1 suggests the dashed outline.")
                                 : tr("%1 finds no tumour in this case."))
                                .arg(name));
            m_actions.back()->setVisible(any);
            show();
            if (!any)
                return;
            m_view.setOverlays(ViewState::Suggestion, {{mask, colours::prediction, true}});
            m_view.setSlice(
                m_view.acquired(),
                fullestSlice(*mask, m_view.acquired().grid).value_or(m_view.acquired().slice));
        },
        m_session.activity().errorHandler());
}

void SuggestionBar::computeAhead()
{
    const StudySnapshot& snapshot = *m_session.snapshot();
    if (m_computing || !model() || !parentWidget()->isVisible())
        return;
    const auto lacks = [&](const Case& entry) {
        return wanted(entry) &&
               (snapshot.awaitsSet(entry) || !snapshot.suggestions.contains(entry.id)) &&
               !m_asked.contains({model()->id, entry.id}) &&
               snapshot.worklist.stateOf(entry) <= Worklist::State::Skipped;
    };
    // The open case comes first and alone, then a few at a time from there on.
    constexpr std::size_t few = 16;
    const auto& all = snapshot.cases;
    const std::size_t start =
        std::ranges::lower_bound(all, m_editor.currentCase().id, {}, &Case::id) - all.begin();
    std::vector<Case> cases;
    std::size_t ready = 0;
    for (std::size_t i = 0; i < all.size() && cases.size() < few && ready < few / 2; ++i) {
        const Case& entry = all[(start + i) % all.size()];
        ready += cases.empty() && wanted(entry) && snapshot.suggestions.contains(entry.id);
        if (!lacks(entry))
            continue;
        m_asked.emplace(model()->id, cases.emplace_back(entry).id);
        if (i == 0)
            break;
    }
    if (cases.empty())
        return;
    m_computing = true;
    const std::stop_source stop;
    const auto leaving = connect(this, &QObject::destroyed, [stop] { stop.request_stop(); });
    const auto end = [this, leaving] {
        disconnect(leaving);
        m_computing = false;
        m_session.refresh();
    };
    inBackground(
        sharedPool(), this,
        [study = m_session.study(), cases, token = stop.get_token()] {
            return suggestAhead(*study, cases, {.stop = token});
        },
        [end](int) { end(); },
        [this, end](const QString& message) {
            m_session.activity().showError(message);
            end();
        });
}

void SuggestionBar::accept()
{
    if (!isVisible() || !model())
        return;
    inBackground(
        m_editor.saver().pool(), this,
        [study = m_session.study(), chosen = *model(), caseId = m_editor.currentCase().id,
         id = m_shown] {
            const Id version = versionOfPrediction(*study, chosen, caseId, id);
            return std::pair(version, loadState(*study, version));
        },
        [this, id = m_shown](const std::pair<Id, MaskState>& suggested) {
            m_editor.edit([this, id, suggested](const MaskHistory&) {
                // The reader may have drawn meanwhile.
                return id == m_shown ? std::optional(suggestionGesture(
                                           m_editor.drawing(), suggested.first, suggested.second))
                                     : std::nullopt;
            });
        },
        m_session.activity().errorHandler());
}

} // namespace gynseg
