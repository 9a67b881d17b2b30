import { ApiError } from '@/components/ui/api'

/** A POST that reports the share of its body that has gone, which `fetch` cannot. */
export function upload<Reply>(
  path: string,
  body: Blob | FormData,
  onProgress: (share: number) => void,
): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest()
    request.open('POST', path)
    request.responseType = 'json'
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total)
    request.onerror = () => reject(new ApiError('The upload did not finish. Try again.', 'unreachable'))
    request.onload = () => {
      const { status, response } = request
      if (status < 300) resolve(response)
      else
        reject(new ApiError(response?.detail ?? `The server answered with status ${status}.`, response?.code, status))
    }
    onProgress(0)
    request.send(body)
  })
}
