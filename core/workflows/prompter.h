#pragma once

#include "core/image/mask.h"
#include "core/protocol/prompting.h"
#include "core/study/cases.h"
#include "core/study/models.h"
#include "core/workflows/preparation.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QThreadPool>

namespace gynseg {

/// What a reader has marked on one of a case's upright slices.
struct Prompt {
    int slice = 0;
    std::optional<FrameArea> box; ///< without one, it is sought around the first click inside
    std::vector<Click> clicks;
    /// The outline goes on through the slices or frames on both sides, until it ends.
    bool carryOn = false;
};

/// The newest promptable model that has the case's sequences; null if there is none.
const Model* promptableModelFor(const Case& entry, const std::vector<Model>& models);

/// The name of its gestures.
inline constexpr auto promptGesture = GYNSEG_GESTURE("Model outline");

/// A promptable model in a worker that stays, and starts again after a crash. Any thread may call
/// it; they take turns. Calls throw Error.
class Prompter {
public:
    Prompter(std::shared_ptr<Study> study, Model model);
    ~Prompter();
    Prompter(const Prompter&) = delete;
    Prompter& operator=(const Prompter&) = delete;

    const Model& model() const { return m_model; }
    /// Does ahead what the first outline on this case would wait for.
    void prepare(const Case& entry);
    /// On some of the case's upright slices.
    Mask outline(const Case& entry, const Prompt& prompt);

private:
    void onOwnThread(const std::function<void()>& work);
    void load(const Case& entry);
    Mask ask(int slice, const FrameArea& box, bool carried, const std::vector<Click>& clicks);
    Mask first(const Prompt& prompt);

    std::shared_ptr<Study> m_study;
    Model m_model;
    Preparation m_preparation;
    Case m_case;
    RawTensor m_image;
    std::shared_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<QProcess> m_worker;
    QThreadPool m_thread; ///< a process belongs to the thread that started it
};

} // namespace gynseg
