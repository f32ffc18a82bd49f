"""Converts any picture's colours to eight-bit sRGB."""

import io

import numpy as np
from PIL import Image, ImageCms

_DISPLAY_P3 = 12
_P3_TO_SRGB = ((1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0982))


def eight_bit(image: Image.Image) -> Image.Image:
    """To L, RGB, CMYK, LA or RGBA. Pillow would clip deeper greys to white."""
    if image.mode.startswith("I") or image.mode == "F":
        levels = np.nan_to_num(np.asarray(image, np.float32))
        peak = float(levels.max())
        usual = (65535,) if image.mode.startswith("I;16") else (1, 255, 65535)
        white = next((level for level in usual if peak <= level), peak)
        grey = Image.fromarray((levels.clip(0) * (255 / white) + 0.5).astype(np.uint8))
        if "transparency" in image.info:
            grey.putalpha(Image.fromarray(levels != image.info["transparency"]).convert("L"))
        return grey
    if image.has_transparency_data:
        mode = "LA" if image.mode in ("1", "L", "LA") else "RGBA"
    else:
        mode = {"1": "L", "L": "L", "CMYK": "CMYK"}.get(image.mode, "RGB")
    return image if image.mode == mode else image.convert(mode)


def in_srgb(image: Image.Image, opened: Image.Image) -> Image.Image:
    """RGB or RGBA, from eight-bit pixels that were taken out of `opened`."""
    profile = opened.info.get("icc_profile")
    image = _through_profile(image, profile)
    return _from_display_p3(image) if not profile and _is_tagged_p3(opened) else image


def _through_profile(image: Image.Image, profile: bytes | None) -> Image.Image:
    has_alpha = image.mode in ("LA", "RGBA")
    if profile:
        try:
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            # Converting sRGB to itself would nudge flat colours.
            if not (source.profile.profile_description or "").startswith("sRGB"):
                colours = image.convert(image.mode.removesuffix("A"))
                srgb = ImageCms.createProfile("sRGB")
                converted = ImageCms.profileToProfile(colours, source, srgb, outputMode="RGB")
                assert converted is not None
                if has_alpha:
                    converted.putalpha(image.getchannel("A"))
                return converted
        except (OSError, ImageCms.PyCMSError):
            pass  # as in a browser, a profile that is broken or does not fit is passed over
    mode = "RGBA" if has_alpha else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _is_tagged_p3(image: Image.Image) -> bool:
    """HEIC can name its colour space by number, in place of a profile."""
    return bool(image.info.get("nclx_profile", {}).get("color_primaries") == _DISPLAY_P3)


def _from_display_p3(image: Image.Image) -> Image.Image:
    pixels = np.array(image)
    levels = np.arange(256, dtype=np.float32) / 255
    linear = np.where(levels < 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    light = (linear[pixels[..., :3]] @ np.array(_P3_TO_SRGB, np.float32).T).clip(0, 1)
    shown = np.where(light < 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)
    pixels[..., :3] = (shown * 255).round()
    return Image.fromarray(pixels)
