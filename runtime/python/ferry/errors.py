"""The exceptions that stand for the runtime's statuses."""


class Error(Exception):
    """A failure in Ferry. The message gives the place, the cause and the way out."""


class InvalidArgumentError(Error, ValueError):
    """Bad input, such as a malformed program."""


class SignatureError(InvalidArgumentError, TypeError):
    """A value is not of the kind that a program or a device takes."""


class UnsupportedError(Error, NotImplementedError):
    """Valid input that Ferry or this device cannot handle."""


class NotFoundError(Error, FileNotFoundError):
    """A file or a name does not exist."""


class OutOfMemoryError(Error, MemoryError):
    """The host or the device has no more memory."""


class TimedOutError(Error, TimeoutError):
    """The call is still running."""


class CancelledError(Error):
    """The call was cancelled, or one whose results it needed was."""


class DeviceError(Error, RuntimeError):
    """The device, its driver or its toolchain is missing or has failed."""


# By ferry_code_t.
_CLASSES: dict[int, type[Error]] = {
    1: InvalidArgumentError,
    2: UnsupportedError,
    3: NotFoundError,
    4: OutOfMemoryError,
    6: TimedOutError,
    7: CancelledError,
    8: DeviceError,
    9: DeviceError,
}


def exception_for(code: int, message: str) -> Error:
    return _CLASSES.get(code, Error)(message)
