#pragma once

#include "core/phantoms/shapes.h"

#include <vector>

namespace gynseg {

struct Tissue {
    double t2 = 0;  ///< signal on the T2 image
    double b0 = 0;  ///< signal on DWI before diffusion weighting
    double adc = 0; ///< 10⁻⁶ mm²/s
    bool tumour = false;
};

/// A random female pelvis with an endometrial tumour, around the origin of patient space.
///
/// No single sequence finds the tumour. On T2, bowel looks like it; on DWI, retained fluid shines
/// through as brightly; on ADC, a fibroid is as dark.
class Pelvis {
public:
    explicit Pelvis(Random& random);

    Tissue tissueAt(const Vec3& point) const;

private:
    Tissue organAt(const Vec3& point) const;
    std::optional<Tissue> uterusAt(const Vec3& point) const;
    Tissue wallAt(const Vec3& point) const;

    SmoothNoise m_noise;
    double m_flexion; ///< of the uterus from upright, in radians
    Blob m_uterus, m_cervix, m_bladder, m_tumour, m_fluid, m_fibroid;
    Tissue m_tumourTissue;
    std::vector<Blob> m_bowel;
};

} // namespace gynseg
