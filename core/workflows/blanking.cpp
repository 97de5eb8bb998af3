#include "core/workflows/blanking.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/formats/picture_file.h"
#include "core/image/frames.h"
#include "core/image/ultrasound_layout.h"
#include "core/study/audit.h"
#include "core/study/erasure.h"
#include "core/study/masks.h"
#include "core/study/stored_image.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonValue>
#include <algorithm>
#include <ranges>
#include <span>

namespace gynseg {
namespace {

constexpr auto picturesGroup = "pictures";

QString settingOf(const QString& group)
{
    return "blanking " + group;
}

QJsonObject toJson(const BlankingRule& rule)
{
    QJsonArray rectangles;
    for (const QRectF& area : rule.rectangles)
        rectangles.append(QJsonArray{area.x(), area.y(), area.width(), area.height()});
    return {{"outsideSector", rule.outsideSector}, {"rectangles", rectangles}};
}

BlankingRule ruleOf(const QJsonObject& json)
{
    BlankingRule rule{json["outsideSector"].toBool()};
    for (const QJsonValue area : json["rectangles"].toArray())
        rule.rectangles << QRectF(area[0].toDouble(), area[1].toDouble(), area[2].toDouble(),
                                  area[3].toDouble());
    return rule;
}

/// The case's series with new, blanked images; none if a sector cannot be found.
std::vector<Series> blanked(Study& study, const Case& entry, const BlankingRule& rule)
{
    const Mask truth = loadVersion(study, entry, entry.groundTruth);
    std::vector<Series> all = entry.series;
    for (Series& series : all) {
        Volume frames = loadImage(study, series);
        const std::optional<Mask> kept =
            keptBy(rule, frames,
                   frames.geometry.size == truth.geometry.size ? truth : Mask(frames.geometry));
        if (!kept)
            return {};
        blankOutside(frames, *kept);
        frames.geometry = series.geometry;
        const QByteArray bytes = encodeImage(frames);
        series.checksum = checksumOf(bytes);
        study.images().add(series.checksum, bytes);
    }
    return all;
}

BlankingReport apply(Study& study, const std::vector<Case>& all, const BlankingRule& rule,
                     const Progress& progress)
{
    BlankingReport report;
    // In parts, so that stopping leaves few spare files.
    constexpr std::size_t part = 64;
    for (std::size_t first = 0; first < all.size(); first += part) {
        progress.report(
            {Text::tr("Blanking"), static_cast<double>(first) / static_cast<double>(all.size())});
        const auto cases = std::span(all).subspan(first, std::min(part, all.size() - first));
        std::vector<std::vector<Series>> results(cases.size());
        parallelFor(cases.size(), {}, {},
                    [&](std::size_t i) { results[i] = blanked(study, cases[i], rule); });
        study.images().sync();
        study.write([&] {
            for (std::size_t i = 0; i < cases.size(); ++i) {
                if (results[i].empty()) {
                    report.withoutSector << cases[i].name;
                    continue;
                }
                for (const Series& series : results[i])
                    updateSeries(study, cases[i].id, series);
                setBurnedInText(study, cases[i].id, BurnedInText::Blanked);
                for (const Series& old : cases[i].series)
                    noteUnusedFiles(study, {old.checksum});
                ++report.confirmed;
            }
        });
    }
    finishErasure(study);
    return report;
}

ScannerGroup groupNamed(Study& study, const QString& name)
{
    for (ScannerGroup& group : scannerGroups(listCases(study, Standing::Binned))) {
        if (group.name == name)
            return std::move(group);
    }
    throw Error(
        Text::tr("the study has no frames from '%1'. 'gynseg blanking list' lists the scanners.")
            .arg(name));
}

} // namespace

std::vector<ScannerGroup> scannerGroups(const std::vector<Case>& cases)
{
    std::map<QString, ScannerGroup> byName;
    for (const Case& entry : cases) {
        if (entry.burnedInText == BurnedInText::None)
            continue;
        const QString name = entry.screen.isEmpty() ? picturesGroup : entry.screen;
        ScannerGroup& group = byName.try_emplace(name, name).first->second;
        (entry.burnedInText == BurnedInText::Possible ? group.unconfirmed : group.confirmed)
            .push_back(entry);
    }
    return byName | std::views::values | std::views::as_rvalue | std::ranges::to<std::vector>();
}

std::optional<Mask> keptBy(const BlankingRule& rule, const Volume& frames, const Mask& tumour)
{
    const auto [width, height, depth] = frames.geometry.size;
    Mask kept = rule.outsideSector ? findLayout(frames).sector : Mask({.size = {width, height, 1}});
    if (!rule.outsideSector)
        std::ranges::fill(kept.voxels, 1);
    if (kept.count() == 0)
        return std::nullopt;
    tumour.forEachInside(
        [&](const Index3& at) { kept.voxels[kept.geometry.offsetOf({at[0], at[1], 0})] = 1; });
    for (const QRectF& area : rule.rectangles)
        kept.fill(QRectF(area.x() * width, area.y() * height, area.width() * width,
                         area.height() * height)
                      .toAlignedRect(),
                  false);
    return kept;
}

void saveBlankingPreview(Study& study, const Case& entry, const BlankingRule& rule,
                         const QString& path)
{
    Volume frames = loadImage(study, *entry.find(entry.reference));
    const std::optional<Mask> kept =
        keptBy(rule, frames, loadVersion(study, entry, entry.groundTruth));
    if (!kept)
        throw Error(Text::tr("no scan sector was found in case %1. Blank it with rectangles alone.")
                        .arg(entry.name));
    blankOutside(frames, *kept);
    writeFile(path, encodePngSlices(framesOf(frames, {frames.geometry.size[2] / 2})).front());
}

QString BlankingReport::summary() const
{
    const QString done = Text::tr("Frames blanked and confirmed: %1.").arg(confirmed);
    if (withoutSector.isEmpty())
        return done;
    return done + ' ' +
           Text::tr("No scan sector was found in %1, which stay unconfirmed; blank those with "
                    "rectangles alone.")
               .arg(withoutSector.size());
}

BlankingReport confirmBlanking(Study& study, const QString& group, const BlankingRule& rule,
                               const Progress& progress)
{
    const ScannerGroup found = groupNamed(study, group);
    study.write([&] {
        // A later rule for the frames without a sector must not weaken the first.
        if (group != picturesGroup && !study.setting(settingOf(group)).isValid())
            study.setSetting(settingOf(group), toJsonText(toJson(rule)));
        audit(study, "confirm blanking", {{"scanner", group}, {"rule", toJson(rule)}});
    });
    return apply(study, found.unconfirmed, rule, progress);
}

BlankingReport blankMore(Study& study, const QString& group, const QList<QRectF>& rectangles,
                         const Progress& progress)
{
    if (rectangles.isEmpty())
        throw Error(Text::tr("there is no rectangle to blank. Draw or give one."));
    const ScannerGroup found = groupNamed(study, group);
    const BlankingRule more{false, rectangles};
    study.write([&] {
        if (const QVariant stored = study.setting(settingOf(group)); stored.isValid()) {
            BlankingRule rule = ruleOf(fromJsonText(stored.toString()));
            rule.rectangles << rectangles;
            study.setSetting(settingOf(group), toJsonText(toJson(rule)));
        }
        audit(study, "blank more", {{"scanner", group}, {"rule", toJson(more)}});
    });
    return apply(study, found.confirmed, more, progress);
}

void applyConfirmedBlanking(Study& study, const Progress& progress)
{
    for (const ScannerGroup& group : scannerGroups(listCases(study, Standing::Binned))) {
        if (const QVariant rule = study.setting(settingOf(group.name)); rule.isValid())
            apply(study, group.unconfirmed, ruleOf(fromJsonText(rule.toString())), progress);
    }
}

} // namespace gynseg
