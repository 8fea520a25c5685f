"""Detect animals in a batch of consecutive frames, running the general detector on few of them.

Every frame's most changed region is scored by the patch probe, at about a tenth of the detector's
cost. The detector runs on keyframes: those whose region resembles that of no earlier keyframe.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
lazy from scipy.special import expit, logit

from wildsurvey.geometry.boxes import find_overlapping_pairs
from wildsurvey.traps.detection import background
from wildsurvey.traps.detection.background import FrameFeatures
from wildsurvey.traps.detection.detectors import TrapDetector
from wildsurvey.traps.detection.patch_scores import (
    Candidate,
    ScorePatches,
    score_region,
    verify_group,
)
from wildsurvey.values import Detections, Flags, Floats, Pixels

MIN_EVIDENCE = -1.5
"""Lowest evidence at which a frame has an animal."""
_EVIDENCE_MARGIN = 2.0
"""A frame that is within this margin below `MIN_EVIDENCE` is undecided."""
_NIGHT_PRIOR = 1.0
"""Added to the evidence of a night frame outside a burst, which no adjacent frame can support."""
_MIN_CERTAIN_EVIDENCE = 2.0
_MIN_CERTAIN_SCORE = 0.9
"""A detector score that needs no further evidence."""
_MIN_SUPPORTING_SCORE = 0.05
"""A higher detector score adds to the evidence of its box."""
_MIN_KEYFRAME_SIMILARITY = 0.55
_MAX_UNDECIDED_KEYFRAMES = 3
_MIN_STRONG_CHANGE = 0.1
_MAX_BACKGROUND_CHANGE = 0.02
"""With a higher median change by day, the neighbours' shadows differ too much to compare."""
_MIN_LOCAL_PROMINENCE = 1.5
_MIN_ADDITIONAL_PROMINENCE = 2.0
"""For a second object. The first animal's shadow and tail also cause change."""


@dataclass(frozen=True)
class FrameDetections:
    """The result for one frame, with boxes as fractions of the frame."""

    detections: Detections
    rejected: Detections | None = None
    """In a frame with local change and no detections, the most probable position of an animal."""
    keyframe_index: int | None = None
    """The index in the batch of a keyframe whose only detection is this frame's animal."""


@dataclass(frozen=True)
class _ScreenedFrame:
    pixels: Pixels
    score_patches: ScorePatches
    prior: float
    change: Floats | None = None
    """None, like `region` and `candidate`, if the frame has no comparable neighbour."""
    region: background.ChangedRegion | None = None
    candidate: Candidate | None = None

    @property
    def has_local_change(self) -> bool:
        return self.region is not None and self.region.prominence >= _MIN_LOCAL_PROMINENCE

    def count_changed_pixels(self) -> int:
        return 0 if self.change is None else int((self.change >= _MIN_STRONG_CHANGE).sum())

    def score_box(self, box: Floats) -> Candidate:
        noise = self.region.noise if self.region else 0.0
        candidate = score_region(self.pixels, box, self.score_patches, self.change, noise)
        return replace(candidate, evidence=candidate.evidence + self.prior)

    def find_additional_region(self, boxes: Iterable[Floats]) -> background.ChangedRegion | None:
        """Return a changed region outside `boxes` that may be another object, or None."""
        if self.change is None:
            return None
        region = background.find_changed_region(self.change, boxes)
        is_strong = region.peak >= _MIN_STRONG_CHANGE
        return region if is_strong and region.prominence >= _MIN_ADDITIONAL_PROMINENCE else None


def detect_in_batch(
    frames: Sequence[tuple[Pixels, FrameFeatures, Sequence[FrameFeatures]]],
    detector: TrapDetector,
    is_burst: bool,
) -> list[FrameDetections]:
    """Return a result for each of `frames`, given as (pixels, features, neighbours' features).

    The detector runs on every frame if it has no `score_patches`, or if a keyframe has a group, a
    person or a vehicle. If `is_burst`, an undecided frame next to an animal has one too.
    """
    if detector.score_patches is None:
        return [
            FrameDetections(detections[detections.scores >= detector.confidence])
            for detections in (detector.detect(pixels) for pixels, _, _ in frames)
        ]
    screened = [_screen_frame(*frame, detector.score_patches, is_burst) for frame in frames]
    keyframes: dict[int, FrameDetections] = {}
    inferred: dict[int, FrameDetections] = {}
    # The frame with the most change is the most likely to show a whole group or a person.
    for index in sorted(range(len(frames)), key=lambda i: -screened[i].count_changed_pixels()):
        if keyframes and (result := _infer_from_keyframes(screened[index], screened, keyframes)):
            inferred[index] = result
            continue
        keyframes[index] = _detect_in_keyframe(screened[index], detector)
        if len(detections := keyframes[index].detections) > 1 or detections.class_ids.any():
            return [
                keyframes.get(index) or _detect_in_keyframe(frame, detector)
                for index, frame in enumerate(screened)
            ]
    results = [result for _, result in sorted((keyframes | inferred).items())]
    return _track_animal(screened, results, is_burst)


def _screen_frame(
    pixels: Pixels,
    features: FrameFeatures,
    neighbours: Sequence[FrameFeatures],
    score_patches: ScorePatches,
    is_burst: bool,
) -> _ScreenedFrame:
    is_night = background.is_night(pixels)
    prior = _NIGHT_PRIOR if is_night and not is_burst else 0.0
    if not (references := background.select_references(features, neighbours)):
        return _ScreenedFrame(pixels, score_patches, prior)
    change = background.compute_change(features, references)
    if not is_night and np.median(change) > _MAX_BACKGROUND_CHANGE:
        return _ScreenedFrame(pixels, score_patches, prior)
    region = background.find_changed_region(change)
    frame = _ScreenedFrame(pixels, score_patches, prior, change, region)
    candidate = frame.score_box(region.box)
    if candidate.evidence < MIN_EVIDENCE:
        eyeshine_box = background.find_eyeshine(features, references)
        if eyeshine_box is not None:
            # Beyond the range of the flash, only an animal's eyes are visible.
            candidate = frame.score_box(eyeshine_box)
            candidate = replace(candidate, evidence=max(candidate.evidence, MIN_EVIDENCE))
    return replace(frame, candidate=candidate)


def _infer_from_keyframes(
    frame: _ScreenedFrame, screened: list[_ScreenedFrame], keyframes: dict[int, FrameDetections]
) -> FrameDetections | None:
    """Return the result of `frame` without running the detector, or None if it is needed."""
    if not (frame.region and (candidate := frame.candidate)):
        return None
    is_animal = candidate.evidence >= MIN_EVIDENCE
    is_undecided = not is_animal and candidate.evidence >= MIN_EVIDENCE - _EVIDENCE_MARGIN
    # To reject every frame of a batch would lose a whole visit.
    has_animal = any(len(result.detections) for result in keyframes.values())
    if is_undecided and not has_animal and len(keyframes) < _MAX_UNDECIDED_KEYFRAMES:
        return None
    if not is_animal and frame.region.peak < _MIN_STRONG_CHANGE:
        return _apply_threshold(frame, candidate.evidence, candidate.box)
    similarities = {
        index: candidate.descriptor @ other.descriptor
        for index, result in keyframes.items()
        if (other := screened[index].candidate) and (len(result.detections) or not is_animal)
    }
    if max(similarities.values(), default=0) < _MIN_KEYFRAME_SIMILARITY:
        return None
    index = max(similarities, key=similarities.__getitem__)
    if frame.find_additional_region([candidate.window, *keyframes[index].detections.boxes]):
        return None
    return _apply_threshold(frame, candidate.evidence, candidate.box, index)


def _track_animal(
    frames: list[_ScreenedFrame], results: list[FrameDetections], is_burst: bool
) -> list[FrameDetections]:
    """Return `results`, of at most one animal each, with the animal extended to adjacent frames."""
    results, indices = results.copy(), range(len(frames))
    for source, target in (*pairwise(indices), *pairwise(reversed(indices))):
        previous = results[source]
        if len(results[target].detections) or not len(previous.detections):
            continue
        if candidate := _find_tracked_candidate(
            frames[target], previous.detections.boxes[0], is_burst
        ):
            results[target] = FrameDetections(
                _create_detection(candidate.evidence, candidate.box),
                keyframe_index=source
                if previous.keyframe_index is None
                else previous.keyframe_index,
            )
    return results


def _find_tracked_candidate(frame: _ScreenedFrame, box: Floats, is_burst: bool) -> Candidate | None:
    """Return the animal in `frame` that an adjacent frame has at `box`, or None."""
    if (
        is_burst
        and frame.has_local_change
        and (candidate := frame.candidate)
        and candidate.evidence >= MIN_EVIDENCE - _EVIDENCE_MARGIN
        and _flag_overlapping(box[None], candidate.window[None]).any()
    ):
        return candidate
    # A stationary animal causes no change, so the probe alone decides.
    candidate = score_region(frame.pixels, box, frame.score_patches)
    return candidate if candidate.evidence >= _MIN_CERTAIN_EVIDENCE else None


def _detect_in_keyframe(frame: _ScreenedFrame, detector: TrapDetector) -> FrameDetections:
    detections = detector.detect(frame.pixels)
    is_uncertain = not detections.class_ids.any() and (detections.scores < _MIN_CERTAIN_SCORE).all()
    if is_uncertain and len(detections) <= 1:
        result = _apply_threshold(frame, *_weigh_evidence(frame, detections))
        if not len(detections := result.detections):
            return result
    else:
        detections = detections[detections.scores >= detector.confidence]
    detections = verify_group(frame.pixels, detections, frame.score_patches)
    if detector.detect_zoomed and (region := frame.find_additional_region(detections.boxes)):
        candidate = frame.score_box(region.box)
        # Antlers and tails often extend beyond the box of their animal.
        is_separate = not _flag_overlapping(detections.boxes, candidate.box[None]).any()
        if is_separate and candidate.evidence >= MIN_EVIDENCE:
            zoomed = detector.detect_zoomed(frame.pixels, region.box)
            zoomed = zoomed[_flag_overlapping(zoomed.boxes, region.box[None])]
            zoomed = zoomed[~_flag_overlapping(zoomed.boxes, detections.boxes)]
            # One changed region is one animal, of which further boxes are usually parts.
            detections = Detections.concatenate([detections, zoomed[np.arange(len(zoomed)) == 0]])
    return FrameDetections(detections)


def _weigh_evidence(frame: _ScreenedFrame, top_detection: Detections) -> tuple[float, Floats]:
    """Return the highest evidence among two changed regions and the detector's box, and its box.

    `top_detection` has no row or one. Its score supports a candidate in its box.
    """
    candidates = [frame.candidate] if frame.candidate else []
    if not candidates or candidates[0].evidence < _MIN_CERTAIN_EVIDENCE:
        candidates += map(frame.score_box, top_detection.boxes)
        if frame.change is not None and frame.region:
            second_region = background.find_changed_region(frame.change, [frame.region.box])
            candidates.append(frame.score_box(second_region.box))
    supporting = top_detection[top_detection.scores >= _MIN_SUPPORTING_SCORE]
    options: list[tuple[float, Floats]] = [(-np.inf, np.zeros(4))]
    for candidate in candidates:
        if _flag_overlapping(supporting.boxes, candidate.box[None]).any():
            support = logit(supporting.scores[0]) - logit(_MIN_SUPPORTING_SCORE)
            options.append((candidate.evidence + float(support) / 2, supporting.boxes[0]))
        else:
            options.append((candidate.evidence, candidate.box))
    return max(options, key=lambda option: option[0])


def _apply_threshold(
    frame: _ScreenedFrame, evidence: float, box: Floats, keyframe_index: int | None = None
) -> FrameDetections:
    """Return an animal at `box` if `evidence` reaches `MIN_EVIDENCE`, else no detection."""
    animal = _create_detection(evidence, box)
    if evidence >= MIN_EVIDENCE:
        return FrameDetections(animal, keyframe_index=keyframe_index)
    return FrameDetections(Detections.concatenate([]), animal if frame.has_local_change else None)


def _create_detection(evidence: float, box: Floats) -> Detections:
    score = _MIN_CERTAIN_SCORE * expit(evidence / 2)
    return Detections(box[None], np.array([score]), np.zeros(1, int))


def _flag_overlapping(boxes: Floats, other_boxes: Floats) -> Flags:
    """Return whether each of `boxes` overlaps any of `other_boxes`."""
    return np.isin(np.arange(len(boxes)), find_overlapping_pairs(boxes, other_boxes)[0])
