#include "ui/annotate/case_loader.h"

namespace gynseg {

CaseLoader::CaseLoader(StudySession& session) : m_session(session)
{
    m_pool.setMaxThreadCount(1);
    m_aheadPool.setMaxThreadCount(1);
    m_aheadPool.setThreadPriority(QThread::IdlePriority);
}

CaseLoader::~CaseLoader()
{
    ++m_lastRequest;
    m_ahead.clear();
}

void CaseLoader::load(Id caseId, const QStringList& wanted, const std::vector<SequenceImage>& known,
                      const std::function<void(const CaseImages&)>& done, const OnFailure& failed)
{
    // Loading ahead takes only idle time, so on a busy machine it is not worth waiting for.
    std::vector<SequenceImage> images = known;
    if (const auto ahead = m_ahead.extract(caseId);
        ahead &&
        ahead.mapped().second.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        std::ranges::copy(ahead.mapped().second.get(), std::back_inserter(images));
    const int request = ++m_lastRequest;
    inBackground(
        m_pool, this,
        [this, study = m_session.study(), caseId, wanted, images, request] {
            if (request != m_lastRequest)
                throw Cancelled();
            return CaseImages::load(*study, loadCase(*study, caseId), wanted, images);
        },
        [this, request, done](const CaseImages& loaded) {
            if (request == m_lastRequest)
                done(loaded);
        },
        [this, request, failed](const QString& message) {
            if (request == m_lastRequest)
                failed(message);
        });
}

void CaseLoader::loadAhead(const std::vector<Id>& caseIds, const QStringList& wanted)
{
    std::erase_if(m_ahead,
                  [&](const auto& one) { return !std::ranges::contains(caseIds, one.first); });
    for (const Id id : caseIds) {
        const Case* entry = m_session.snapshot()->findCase(id);
        if (!entry || m_ahead.contains(id))
            continue;
        const auto task =
            std::make_shared<Ahead>([study = m_session.study(), next = *entry, wanted] {
                try {
                    return CaseImages::load(*study, next, wanted).sequences;
                } catch (const std::exception&) { // opening the case tries again, and reports it
                    return std::vector<SequenceImage>();
                }
            });
        m_ahead[id] = {task, task->get_future()};
        m_aheadPool.start([wish = std::weak_ptr(task)] {
            if (const auto still = wish.lock())
                (*still)();
        });
    }
}

} // namespace gynseg
