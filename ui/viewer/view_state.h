#pragma once

#include "ui/viewer/tool.h"

#include <QColor>
#include <QObject>
#include <QVariantMap>

namespace gynseg {

struct Overlay {
    std::shared_ptr<const Mask> mask; ///< on any grid
    QColor colour;
    bool dashed = false; ///< so that two masks differ in more than colour
};

/// How a reader likes things shown. It outlasts the case.
struct Appearance {
    bool masks = true;
    bool fill = true;
    bool outline = true;
    bool referenceLines = true;
    int maskOpacity = 20; ///< of the fill, in percent
    int fusionOpacity = 45;
};

/// What the views of one case share. Points are in the patient.
class ViewState : public QObject {
    Q_OBJECT

public:
    enum Layer { Masks, Versions, Suggestion, Preview };
    using Ruler = std::array<Vec3, 2>;

    /// Shows the case whole, on the slice where the first overlay is largest.
    void open(const CaseImages& images, std::vector<Overlay> overlays);

    const std::vector<SequenceImage>& sequences() const { return m_sequences; }
    /// Null until it is loaded.
    const SequenceImage* sequence(const QString& name) const;
    void putSequence(const SequenceImage& image);

    /// A window that the reader sets carries over to the next case: as it is for ADC, and otherwise
    /// relative to each image's default, since MR values have no fixed scale.
    Window windowOf(const SequenceImage& image) const;
    void setWindow(const SequenceImage& image, const Window& window);
    void resetWindows();

    /// The reference series' own slices.
    ViewPlane& acquired() const { return *m_acquired; }
    /// The plane that is on this grid, for as long as a view holds it.
    std::shared_ptr<ViewPlane> planeOn(const Geometry& grid);
    std::vector<std::shared_ptr<ViewPlane>> planes() const;
    /// That of the view which the reader last pointed at.
    ViewPlane& active() const;
    void setActive(const std::shared_ptr<ViewPlane>& plane) { m_active = plane; }
    /// The active plane if its pixels are the masks' voxels, and otherwise the acquired one.
    ViewPlane& maskPlane() const;
    /// Parallel planes follow.
    void setSlice(ViewPlane& plane, int slice);
    void fit();

    const std::optional<Vec3>& crosshair() const { return m_crosshair; }
    /// Takes the other planes to that point.
    void setCrosshair(const ViewPlane& plane, const QPointF& point);
    /// The pixel under the mouse, in whichever view, and the exact point.
    const std::optional<std::pair<Geometry, Vec3>>& pointer() const { return m_pointer; }
    void setPointer(const ViewPlane& plane, const std::optional<QPointF>& point);
    std::vector<Ruler>& rulers() { return m_rulers; }
    const std::vector<Ruler>& rulers() const { return m_rulers; }
    /// Removes the crosshair and the rulers.
    void clearGuides();

    /// From the bottom layer up.
    std::vector<Overlay> overlays() const;
    bool hasPreview() const { return !m_layers[Preview].empty(); }
    void setOverlays(Layer layer, std::vector<Overlay> overlays);
    /// Call it after changing an overlay's mask; `settled` once the gesture is over.
    void refreshOverlays(bool settled = true);
    /// One for each overlay.
    const std::vector<MaskPicture>& picturesOn(ViewPlane& plane) const;

    const Appearance& appearance() const { return m_appearance; }
    template <typename T>
    void setAppearance(T Appearance::* member, T value)
    {
        m_appearance.*member = value;
        refreshOverlays(false);
    }

    Tool& tool() const { return *m_tool; }
    void setTool(Tool& tool);

    /// The appearance and the windows.
    QVariantMap saved() const;
    void restore(const QVariantMap& saved);

signals:
    void changed();
    void overlaysSettled();
    /// The reader acts on what is shown, so a cine has to stop.
    void pressed();
    /// Enter or Esc, where the tool has nothing pending.
    void applied();
    void cancelled();

private:
    struct Adjusted {
        Window chosen;
        Window usual; ///< the default of the image that it was chosen on
    };

    /// What a new plane starts through: the crosshair, the mask or the middle of the view.
    Vec3 focus() const;

    std::vector<SequenceImage> m_sequences;
    std::map<QString, Adjusted> m_windows;
    std::shared_ptr<ViewPlane> m_acquired = std::make_shared<ViewPlane>(Geometry());
    std::vector<std::weak_ptr<ViewPlane>> m_others;
    std::weak_ptr<ViewPlane> m_active;
    std::optional<Vec3> m_crosshair;
    std::optional<std::pair<Geometry, Vec3>> m_pointer;
    std::vector<Ruler> m_rulers;
    std::array<std::vector<Overlay>, 4> m_layers;
    int m_revision = 0;
    Appearance m_appearance;
    Tool* m_tool = nullptr;
};

} // namespace gynseg
