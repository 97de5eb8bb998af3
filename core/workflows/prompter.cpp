#include "core/workflows/prompter.h"

#include "core/base/files.h"
#include "core/image/resample.h"
#include "core/protocol/job_folder.h"
#include "core/workflows/predict.h"

#include <algorithm>
#include <future>

namespace gynseg {

namespace {

/// With some room, and never so small that the network sees only a few pixels.
FrameArea guessFrom(const Mask& slice)
{
    const FrameArea area =
        areaOf(slice.voxels, slice.geometry.size[0], slice.geometry.size[1]).value();
    const auto padded = [](const Stretch& side, int pixels) {
        const double length = std::max(side.length, 8.0 / pixels);
        return Stretch{side.start - (length - side.length) / 2, length};
    };
    return {padded(area.across, slice.geometry.size[0]), padded(area.down, slice.geometry.size[1])};
}

bool continues(const Mask& next, const Mask& last)
{
    std::size_t shared = 0;
    next.forEachInside([&](const Index3& index) { shared += last.at(index); });
    return next.count() >= 4 && 4 * shared >= next.count();
}

} // namespace

const Model* promptableModelFor(const Case& entry, const std::vector<Model>& models)
{
    for (const Model& model : models | std::views::reverse) {
        if (model.takesPrompts() &&
            std::ranges::all_of(model.sequences(),
                                [&](const QString& name) { return entry.find(name); }))
            return &model;
    }
    return nullptr;
}

Prompter::Prompter(std::shared_ptr<Study> study, Model model)
    : m_study(std::move(study)), m_model(std::move(model)),
      m_preparation(Preparation::of(m_model.card))
{
    if (!m_model.takesPrompts())
        throw Error(Text::tr("model '%1' takes no prompts. Train one with the recipe promptable.")
                        .arg(m_model.name));
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1);
}

Prompter::~Prompter()
{
    onOwnThread([this] {
        if (!m_worker)
            return;
        m_worker->kill();
        m_worker->waitForFinished();
        m_worker.reset();
    });
}

void Prompter::onOwnThread(const std::function<void()>& work)
{
    const auto task = std::make_shared<std::packaged_task<void()>>(work);
    std::future<void> done = task->get_future();
    m_thread.start([task] { (*task)(); });
    done.get();
}

void Prompter::load(const Case& entry)
{
    if (!m_folder) {
        const auto made = newTemporaryFolder();
        const JobFolder folder(toPath(made->path()));
        makeFolder(fromPath(folder.tensors()));
        writeModel(*m_study, m_model, 0, folder);
        m_folder = made;
    }
    if (!m_worker || m_worker->state() == QProcess::NotRunning) {
        m_worker = std::make_unique<QProcess>();
        m_worker->start(programPath("gynseg-worker"), {"--serve", m_folder->path()});
    }
    const auto same = [](const Series& one, const Series& other) {
        return one.checksum == other.checksum && one.placed() == other.placed();
    };
    if (entry.id == m_case.id && entry.reference == m_case.reference &&
        std::ranges::equal(entry.series, m_case.series, same))
        return;
    for (const QString& name : m_preparation.sequences) {
        if (!entry.find(name))
            throw Error(Text::tr("case %1 lacks the %2 that model '%3' needs. Use another model.")
                            .arg(entry.name, name, m_model.name));
    }
    m_image = m_preparation.imageOf(*m_study, entry);
    m_case = entry;
}

Mask Prompter::ask(int slice, const FrameArea& box, bool carried, const std::vector<Click>& clicks)
{
    const auto size = std::ssize(m_image.bytes) / m_image.shape.front();
    PromptRequest request{
        {m_image.type,
         m_image.shape,
         {m_image.bytes.begin() + slice * size, m_image.bytes.begin() + (slice + 1) * size}},
        box,
        carried,
        clicks};
    request.image.shape.front() = 1;
    m_worker->write(QByteArray::fromStdString(encodeMessage(request)));
    std::optional<PromptAnswer> answer = readAnswer([&](std::size_t count) {
        while (std::cmp_less(m_worker->bytesAvailable(), count) &&
               m_worker->waitForReadyRead(60'000)) {
        }
        return m_worker->read(static_cast<qint64>(count)).toStdString();
    });
    const Geometry seen = sliceOf(m_preparation.gridOf(m_case, seenAround(box)), slice);
    if (!answer || answer->probabilities.size() != seen.voxelCount()) {
        m_worker->kill();
        m_worker->waitForFinished();
        throw Error(
            Text::tr("model '%1' gave no outline. Try again. %2")
                .arg(m_model.name, answer ? QString::fromStdString(answer->error)
                                          : QString::fromUtf8(m_worker->readAllStandardError()))
                .simplified());
    }
    Mask mask(sliceOf(m_case.grid().upright(), slice));
    std::ranges::transform(
        resliced(Volume{seen, std::move(answer->probabilities)}, mask.geometry, 0),
        mask.voxels.begin(), [](float value) { return value > 127.5F; });
    return mask;
}

Mask Prompter::first(const Prompt& prompt)
{
    if (prompt.box)
        return ask(prompt.slice, *prompt.box, false, prompt.clicks);
    const auto inside = std::ranges::find(prompt.clicks, true, &Click::inside);
    if (inside == prompt.clicks.end())
        throw Error(Text::tr("nothing is marked. Give a box, or a click inside the tumour."));
    const double width = m_preparation.box.width / promptMargin;
    const double height = m_preparation.box.height / promptMargin;
    Mask mask = ask(prompt.slice,
                    {{inside->across - width / 2, width}, {inside->down - height / 2, height}},
                    true, prompt.clicks);
    for (int round = 0; round < 3 && mask.count() > 0; ++round) {
        Mask reach = mask;
        for (const Click& click : prompt.clicks)
            reach.fill(QRect(int(click.across * reach.geometry.size[0]),
                             int(click.down * reach.geometry.size[1]), click.inside, 1),
                       true);
        mask = ask(prompt.slice, guessFrom(reach), true, prompt.clicks);
    }
    return mask;
}

void Prompter::prepare(const Case& entry)
{
    onOwnThread([&] {
        load(entry);
        ask(0, {}, false, {});
    });
}

Mask Prompter::outline(const Case& entry, const Prompt& prompt)
{
    const Geometry grid = entry.grid().upright();
    if (prompt.slice < 0 || prompt.slice >= grid.size[2])
        throw Error(Text::tr("case %1 has %2 slices. Give one of them.")
                        .arg(entry.name, QString::number(grid.size[2])));
    std::map<int, Mask> slices;
    onOwnThread([&] {
        load(entry);
        slices[prompt.slice] = first(prompt);
        for (const int step : {-1, 1}) {
            for (int slice = prompt.slice + step;
                 prompt.carryOn && slice >= 0 && slice < grid.size[2] &&
                 slices[slice - step].count() > 0;
                 slice += step) {
                Mask next = ask(slice, guessFrom(slices[slice - step]), true, {});
                if (!continues(next, slices[slice - step]))
                    break;
                slices[slice] = std::move(next);
            }
        }
    });
    Mask all(partOf(grid, {{0, 0, slices.begin()->first},
                           {grid.size[0], grid.size[1], slices.rbegin()->first + 1}}));
    all.voxels.clear();
    for (const auto& [slice, mask] : slices)
        all.voxels.append_range(mask.voxels);
    return all;
}

} // namespace gynseg
